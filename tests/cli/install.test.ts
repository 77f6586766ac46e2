import { execFileSync } from "node:child_process";
import { existsSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { acts, executable, fixture, folder, parseRows } from "./pandect";

test("an installed copy can be moved, and needs nothing of the checkout", () => {
  const root = join(import.meta.dirname, "../..");
  const cmake = join(root, ".toolchain/main/bin/cmake");
  execFileSync(cmake, ["--install", dirname(executable), "--prefix", join(folder, "installed")]);
  renameSync(join(folder, "installed"), join(folder, "moved"));

  const program = join(folder, "moved/bin/pandect");
  const run = (...args: string[]) => execFileSync(program, args, { cwd: folder, env: {}, encoding: "utf8" });
  expect(parseRows(run("predict", "--model", fixture("format-1/cnn.pandect"), "--data", acts))).toHaveLength(12);
  expect(run("predict", "--model", "eurovoc", "--data", fixture("parquet/lexglue.parquet"))).toContain("labels");
  run("site", "--model", "eu-directory", "--out", "site");
  expect(existsSync(join(folder, "site/licenses/wasm.md"))).toBe(true);

  const parquet = join(folder, "moved/share/pandect/modules/libpandect_parquet.so");
  const libraries = execFileSync("ldd", [program, parquet, join(parquet, "../libonnxruntime.so")], {
    encoding: "utf8",
  });
  expect(libraries).toContain("libarrow");
  expect(libraries).not.toContain(".toolchain");
});
