import { Linter } from "eslint";
import { expect, test } from "vitest";
import { pageLayers } from "../../scripts/toolchain/page-layers.mjs";

test.each([
  ["web/app/screens/review/a.js", "../../workspace/verdicts.js", true],
  ["web/app/screens/review/a.js", "../../models/taxonomy.js", true],
  ["web/app/workspace/a.js", "../../ui/format.js", true],
  ["web/app/screens/review/a.js", "../documents/Filters.js", false],
  ["web/app/screens/review/a.js", "../../shell/App.js", false],
  ["web/app/workspace/a.js", "../storage/vault.js", false],
  ["web/app/storage/a.js", "../offline/caches.js", false],
  ["web/app/parts/a.js", "../screens/review/sheet.js", false],
  ["web/app/browser/a.js", "../main.js", false],
  ["web/app/files/a.js", "../../lib/read.js", false],
  ["web/report/parts/a.js", "../../ui/fields.js", true],
  ["web/report/parts/a.js", "../../app/parts/Panel.js", false],
  ["web/ui/a.js", "../app/browser/site.js", false],
])("whether %s may import %s is %s", (file, path, isAllowed) => {
  const faults = new Linter().verify(`import "${path}";`, pageLayers(), file);
  expect(faults.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : ["no-restricted-imports"]);
});
