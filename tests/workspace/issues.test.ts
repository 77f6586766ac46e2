import { expect, test } from "vitest";
import { readWorkspace, writeWorkspace } from "../../web/app/storage/workspace-file.js";
import { Browser, Desk } from "./browser.js";

const described = { query: "Rent", example: "The tenant pays Quorvane." };
const passage = (key: string, relevant = true) => ({ key, version: "v", start: 3, end: 9, relevant });
const sample = { seed: "s", size: 1, among: ["c", "d"] };

const askedOf = ({ workspace: { issues } }: Desk) => issues.all().map((record) => issues.asked(record));
const saved = async ({ workspace }: Desk, withPrivate = false) =>
  readWorkspace(await writeWorkspace(workspace.records({ withPrivate })));

test("two tabs answer one issue, and it survives a restart, with its example only if texts are remembered", async () => {
  const browser = new Browser();
  const [one, other] = [await browser.open(), await browser.open()];
  const issue = one.workspace.issues.start(described);
  await browser.settle();
  one.workspace.issues.judge(issue, passage("a"));
  other.workspace.issues.judge(issue, passage("b", false));
  other.workspace.issues.addSample(issue, sample);
  const later = await browser.restart();
  expect(askedOf(later)).toMatchObject([{ query: "Rent", example: "", verdicts: { length: 2 }, samples: [sample] }]);

  later.workspace.settings.set("remember", true);
  later.workspace.issues.giveExample(issue, described.example);
  expect(askedOf(await browser.restart())).toMatchObject([described]);
});

test("the same description opens the same issue", () => {
  const { issues } = new Desk().workspace;
  const first = issues.start(described);
  expect(issues.start({ ...described, query: "rent" })).toBe(first);
  expect(issues.start({ ...described, example: "" })).not.toBe(first);
});

test("a saved file holds the example only with the texts, and brings back a removed issue whole", async () => {
  const desk = new Desk();
  const { issues } = desk.workspace;
  const issue = issues.start(described);
  issues.judge(issue, passage("a"));
  issues.addSample(issue, sample);
  const [before, file] = [askedOf(desk), await saved(desk, true)];
  expect(JSON.stringify(await saved(desk))).not.toContain("Quorvane");
  issues.remove(issue);
  expect(await saved(desk, true)).toEqual([]);
  desk.workspace.join(file).complete();
  expect(askedOf(desk)).toEqual(before);
});

test("an earlier file undoes no later answer, and a later one replaces an earlier answer", async () => {
  const [desk, colleague] = [new Desk(), new Desk()];
  const { issues } = desk.workspace;
  const issue = issues.start(described);
  for (const key of ["a", "b"]) issues.judge(issue, passage(key));
  const earlier = await saved(desk);
  colleague.workspace.join(earlier).complete();
  issues.judge(issue, passage("a", false));
  issues.takeBack(issue, passage("b"));
  desk.workspace.join(earlier).complete();
  expect(askedOf(desk)[0].verdicts).toMatchObject([passage("a", false)]);
  colleague.workspace.join(await saved(desk)).complete();
  expect(askedOf(colleague)[0].verdicts).toMatchObject([passage("b"), passage("a", false)]);
});
