import { gunzipSync } from "node:zlib";
import { load, train, type TrainingDocument, type TrainingProgress } from "pandect";
import { afterAll, describe, expect, test } from "vitest";
import { corpus, jsonLines, pandect, Workshop } from "./models.js";

const workshop = new Workshop();
afterAll(() => workshop.remove());

const documents = corpus();
const texts = ["the cod quota of a trawler", "a levy on personal income", "το πλήρωμα και η σημαία", "tag refund"];
const assigned = async (model: Uint8Array, text: string) =>
  (await (await load(model)).classify(text)).labels.filter((label) => label.assigned).map((label) => label.id);

test("the CLI reads a model trained here, and would have trained one that answers alike", async () => {
  const { model, figures } = await train(documents, { title: "Ours" });
  const saved = workshop.write("saved.pandect", model);
  const native = `${saved}.native`;
  pandect("train", "--data", workshop.write("rows.jsonl", jsonLines(documents)), "--out", native);

  const expected = workshop.predict(native, texts, 3).map(({ labels }) => ({
    labels: labels.map((label) => ({ ...label, score: expect.closeTo(label.score, 3) })),
  }));
  expect(workshop.predict(saved, texts, 3)).toMatchObject(expected);
  expect(JSON.parse(pandect("info", saved, "--format", "json"))).toMatchObject({ title: "Ours", figures });
});

test("each label is measured, and a rare one needs more examples", async () => {
  const rare = { text: "wine vineyard grape", labels: ["wine"] };
  const { labels, notes } = await train([...documents, rare], { topics: [{ id: "fish", name: "Fisheries" }] });
  const fish = documents.filter((document) => document.labels.includes("fish")).length;
  expect(labels.find(({ id }) => id === "fish")).toMatchObject({ name: "Fisheries", documents: fish, f1: 100 });
  expect(labels.filter((label) => label.needsMore)).toMatchObject([{ id: "wine", documents: 1, recall: 0 }]);
  expect(notes[0]).toContain("multi-label");
});

test("topics give the model names and a hierarchy, and a cycle is named", async () => {
  const topics = [
    { id: "law", name: "Law" },
    { id: "fish", name: "Fisheries", parent: "law" },
  ];
  const { model, warnings } = await train(documents, { topics });
  expect(await (await load(model)).topics()).toContainEqual({ id: "fish", name: "Fisheries", path: [topics[0]] });
  expect(warnings).toEqual([expect.stringContaining("lacks 5 labels of the training data")]);
  const cycle = [{ id: "law", parent: "fish" }, topics[1]];
  await expect(train(documents, { topics: cycle })).rejects.toThrow(/cycle: .*"fish" under "law"/);
});

describe("a client's name", () => {
  const planted = (count: number) =>
    documents.map((row, index) => (index < count ? { ...row, text: `Zyxwell ${row.text} Zyxwell` } : row));
  const traces = async (rows: TrainingDocument[], excludeWords?: string[]) => {
    const { model } = await train(rows, { excludeWords });
    const terms = await (await load(model)).vocabulary();
    return {
      listed: terms.some((term) => term.includes("zyxwell")),
      stored: /yxwell/i.test(gunzipSync(model).toString()),
    };
  };

  test("in one document is not in the model", async () => {
    expect(await traces(planted(1))).toEqual({ listed: false, stored: false });
  });

  test("in two documents is, and the vocabulary shows it", async () => {
    expect(await traces(planted(2))).toEqual({ listed: true, stored: true });
  });

  test("is left out when asked, however it is typed", async () => {
    expect(await traces(planted(20), ["Messrs ZÝXWELL & Co."])).toEqual({ listed: false, stored: false });
  });
});

test("labels stay opaque, and rows with no text or no label are counted", async () => {
  const names: Record<string, string> = { fish: "07", tax: "7", data: "aid, State", ships: "Φόροι" };
  const rows = documents.map(({ text, labels }) => ({ text, labels: labels.map((id) => names[id] ?? id) }));
  const { model, warnings } = await train([{ text: " ", labels: ["7"] }, { text: "cod", labels: [""] }, ...rows]);
  expect(await assigned(model, "cod herring vessel quota catch")).toEqual(["07"]);
  expect((await (await load(model)).topics()).map(({ id }) => id)).toEqual(
    expect.arrayContaining(Object.values(names)),
  );
  expect(warnings).toEqual([
    "1 row with no text left out (first is number 1)",
    "1 row with no label left out (first is number 2)",
  ]);
});

test.each<[string, TrainingDocument[]]>([
  ["one label", documents.map(({ text }) => ({ text, labels: ["law"] }))],
  ["a label on every row", documents.map(({ text, labels }) => ({ text, labels: [...labels, "law"] }))],
  ["half a surrogate pair", documents.map(({ text }) => ({ text: text.replaceAll(" ", " \ud800"), labels: ["law"] }))],
])("a corpus with %s trains, and every figure is a number", async (_, rows) => {
  const { model, figures, labels } = await train(rows);
  expect(await assigned(model, "cod herring vessel quota catch")).toContain("law");
  const numbers = [
    ...Object.values(figures),
    ...labels.flatMap(({ precision, recall, f1 }) => [precision, recall, f1]),
  ];
  expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
});

test.each<[string, unknown]>([
  ["the documents must be an array", "cod"],
  ["document 2: text must be a string, and labels an array of strings", [documents[0], { text: "cod", labels: [7] }]],
  ["there are no documents to train on", []],
  ["no row has both a text and a label", [{ text: "cod", labels: [] }]],
  ["document 1: the text is longer than the limit of 32 MiB", [{ text: "a".repeat(2 ** 25 + 1), labels: ["a"] }]],
])("a refusal says that %s", async (cause, rows) => {
  await expect(train(rows as TrainingDocument[])).rejects.toThrow(cause);
});

test("progress is reported until a signal stops the training", async () => {
  const controller = new AbortController();
  const seen: TrainingProgress[] = [];
  const onProgress = (progress: TrainingProgress) => {
    seen.push(progress);
    controller.abort();
  };
  // Large enough that the first report cannot come after the end.
  const many = Array.from({ length: 200 }, () => documents).flat();
  await expect(train(many, { onProgress, signal: controller.signal })).rejects.toMatchObject({ name: "AbortError" });
  expect(seen).toEqual([{ stage: "Counting words", done: 1, total: many.length }]);
});
