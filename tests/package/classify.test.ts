import { type Classifier, load } from "pandect";
import { afterAll, beforeAll, expect, test } from "vitest";
import { pandect, Workshop } from "./models.js";

const workshop = new Workshop();
const fishing = "the cod quota of a trawler and its catch";
let model: string;
let classifier: Classifier;

beforeAll(async () => {
  model = workshop.train("topics");
  classifier = await load(model);
});
afterAll(() => workshop.remove());

test("five labels come best first, with names and ancestors", async () => {
  const { labels } = await classifier.classify(fishing);
  expect(labels).toHaveLength(5);
  expect(labels[0]).toMatchObject({
    id: "fish",
    name: "fisheries",
    assigned: true,
    path: [{ id: "law", name: "Law" }],
  });
  expect(labels).toEqual(labels.toSorted((a, b) => b.score - a.score));
});

test("top limits the suggestions, but never the assigned labels", async () => {
  expect((await classifier.classify(fishing, { top: 2 })).labels).toHaveLength(2);
  expect((await classifier.classify(fishing, { top: Infinity })).labels).toHaveLength(7);
  const { labels } = await classifier.classify(`${fishing} herring, tax income levy deduction revenue`, { top: 1 });
  expect(labels.map((label) => label.id).sort()).toEqual(["fish", "tax"]);
});

test("names come in the language asked for", async () => {
  expect(classifier.info.languages).toEqual(["el"]);
  const { labels } = await classifier.classify(fishing, { language: "el" });
  expect(labels[0]).toMatchObject({ name: "αλιεία", path: [{ name: "Δίκαιο" }] });
});

test.each(["", " ?! ", "zzzzqx", "\ud800"])("%j gets no labels, and a reason", async (text) => {
  expect(await classifier.classify(text)).toMatchObject({ labels: [], reason: expect.stringMatching(/words/) });
});

test("a C++ error is an Error with its message, however often it is thrown", async () => {
  const before = await classifier.classify(fishing);
  const errors = new Set<string>();
  // Enough to use up the core's stack, if each one kept a frame.
  for (let turn = 0; turn < 50_000; ++turn) {
    await classifier.classify("cod", { language: "klingon" }).catch((error) => errors.add(String(error)));
  }
  expect([...errors]).toEqual([expect.stringMatching(/^Error: .*klingon/)]);
  expect(await classifier.classify(fishing)).toEqual(before);
});

test.each([0, -1, 1.5, NaN])("a top of %d is refused", async (top) => {
  await expect(classifier.classify(fishing, { top })).rejects.toThrow("top must be a whole number");
});

test("a text that is not a string is refused", async () => {
  await expect(classifier.classify(undefined as never)).rejects.toThrow("must be a string");
});

test("a text that makes the memory grow is read whole, and changes no later answer", async () => {
  const before = await classifier.classify(fishing);
  const long = await classifier.classify("herring trawler ".repeat(1_250_000));
  expect(long.words).toEqual({ read: 2_500_000, known: 2_500_000 });
  expect(long.labels[0].id).toBe("fish");
  expect(await classifier.classify(fishing)).toEqual(before);
});

test("the size limit counts bytes, and is named", async () => {
  await expect(classifier.classify("a".repeat(2 ** 25 + 1))).rejects.toThrow("limit of 32 MiB");
  await expect(classifier.classify("α".repeat(2 ** 24 + 1))).rejects.toThrow("limit of 32 MiB");
});

test("closing one classifier leaves another at work", async () => {
  const other = await load(model);
  other.close();
  await expect(other.classify(fishing)).rejects.toThrow("closed");
  expect((await classifier.classify(fishing)).labels[0].id).toBe("fish");
});

test("evidence is given on request, and its offsets are string indices", async () => {
  const text = "🐟 𝔄 Trawler, then the TRAWLER";
  expect((await classifier.classify(text)).labels[0].evidence).toBeUndefined();
  const { labels } = await classifier.classify(text, { explain: true });
  expect(labels[0].evidence?.[0]).toMatchObject({ text: "Trawler", start: 6, end: 13, repeats: [[24, 31]] });
});

test("topics lists the whole taxonomy, in the language asked for", async () => {
  const topics = await classifier.topics({ language: "el" });
  expect(topics).toHaveLength(7);
  expect(topics).toContainEqual({ id: "fish", name: "αλιεία", path: [{ id: "law", name: "Δίκαιο" }] });
});

test("the vocabulary is the one that the CLI lists", async () => {
  const terms = await classifier.vocabulary();
  expect(terms).toEqual(expect.arrayContaining(["trawler", "act concerns", "σχολειο"]));
  expect(terms).toEqual(pandect("info", model, "--vocabulary").trimEnd().split("\n"));
});
