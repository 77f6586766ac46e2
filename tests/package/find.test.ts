import { readFileSync } from "node:fs";
import { find, load, missedAtMost, type Issue, type Sample, type Source, type Verdict } from "pandect";
import { readSources } from "pandect/read";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { contracts, isAbout } from "../cli/contracts.js";
import { drawLines, pdf, workbookWithNotes, zip } from "./documents.js";
import { jsonLines, pandect, Workshop } from "./models.js";

const workshop = new Workshop();
afterAll(() => workshop.remove());

const pile = contracts(40);
const texts = new Map(pile.map(({ id, text }) => [id, text]));

async function finderOf(sources: Source[] = pile.map(({ id, text }) => ({ key: id, text }))) {
  const finder = await find();
  onTestFinished(() => finder.close());
  await finder.add(sources);
  return finder;
}

test("a review shows the passages that the command line shows, and ends in a statement and a report", async () => {
  const finder = await finderOf();
  const issue = { query: "merger policy", verdicts: [] as Verdict[], samples: [] as Sample[] };
  while ((await finder.standing(issue)).found.length < 10) {
    const [passage] = await finder.next(issue);
    const relevant = isAbout("control", texts.get(passage.key)!.slice(passage.start, passage.end));
    issue.verdicts.push({ ...passage, relevant });
  }
  const native = pandect(
    "find",
    "--data",
    workshop.write("pile.jsonl", jsonLines(pile)),
    "--query",
    issue.query,
    "--simulate",
    "control",
  );
  // Each text starts with one letter that takes two string indices.
  expect(issue.verdicts.map(({ key, end }) => [key, end! - 1])).toEqual(
    native
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .map(({ id, end }) => [id, end]),
  );

  const plan = await finder.plan(issue, { recall: 70 });
  issue.samples.push(await finder.draw(issue, { size: plan.size }));
  for (const key of (await finder.standing(issue)).sample!.left) issue.verdicts.push({ key, relevant: false });
  const { bound, statement } = await finder.standing(JSON.parse(JSON.stringify(issue)));
  expect(bound).toEqual({ confidence: 95, others: 30 - plan.size, missed: plan.missed, recall: plan.recall });
  expect(await missedAtMost({ population: 30, sampled: plan.size, relevant: 0 })).toBe(plan.missed);
  const [{ key, start, end }] = issue.verdicts.filter(({ relevant }) => relevant);
  for (const part of [statement, `>${texts.get(key)!.slice(start, end)}<`])
    expect(await finder.report(issue)).toContain(part);
});

test("files come with their pages, and those that cannot be read are not covered", async () => {
  const paged = pdf([drawLines("The goods are delivered."), drawLines("Upon a merger it ends.")]);
  const archive = await zip({
    "paged.pdf": paged,
    "broken.pdf": "%PDF-1.7 and no more",
    "book.xlsx": await workbookWithNotes(),
  });
  const finder = await finderOf(await readSources(new File([new Uint8Array(archive)], "room.zip")));
  expect(await finder.search("MERGER")).toMatchObject([{ places: [{ page: 2 }] }]);
  expect((await finder.standing({})).uncovered.map(({ key }) => key).sort()).toEqual([
    "room.zip/book.xlsx",
    "room.zip/broken.pdf",
  ]);
});

test("a model of passages gives kinds to start from, and classifies into passages", async () => {
  const path = `${workshop.folder}/kinds.pandect`;
  pandect("train", "--data", workshop.write("marked.jsonl", jsonLines(contracts(60, 2))), "--out", path);
  const finder = await finderOf();
  expect((await finder.useModel(readFileSync(path))).map(({ id }) => id)).toEqual(["insurance", "control"]);
  const [{ key, start, end }] = await finder.next({ kind: "control" });

  const classifier = await load(readFileSync(path));
  onTestFinished(() => classifier.close());
  const { passages } = await classifier.classify(texts.get(key)!, { passages: true });
  expect(passages).toContainEqual({ start, end, labels: [expect.objectContaining({ id: "control" })] });
});

test("a bad issue is refused, and the finder goes on", async () => {
  const finder = await finderOf();
  const bad: [Issue, string][] = [
    [{}, "describe the issue"],
    [{ kind: "control" }, "a ready kind needs"],
    [{ query: "merger", verdicts: [{ key: "c0.txt", start: 9, end: 3, relevant: true }] }, "verdict 1"],
  ];
  for (const [issue, message] of bad) await expect(finder.next(issue)).rejects.toThrow(message);
  await expect(finder.plan({}, { recall: 90 })).rejects.toThrow("nothing has been found");
  await finder.remove([...texts.keys()]);
  expect(await finder.next({ query: "merger" })).toEqual([]);
});
