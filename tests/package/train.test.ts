import { gunzipSync } from "node:zlib";
import { load, methods, train, type TrainingDocument, type TrainingProgress } from "pandect";
import { afterAll, describe, expect, test } from "vitest";
import { madeUp, strangers } from "../cli/made-up.js";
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
  expect(labels.find(({ id }) => id === "fish")).toMatchObject({ name: "Fisheries", needsMore: false, f1: 100 });
  expect(labels.filter((label) => label.needsMore)).toMatchObject([{ id: "wine", documents: 1, heldOut: 1 }]);
  expect(notes[0]).toContain("multi-label");
});

test("drafts of one document count as one example, and the figures say how little they rest on", async () => {
  const { rows, act } = madeUp(1);
  const letter = act("waste");
  const drafts = Array.from({ length: 12 }, (_, draft) => ({
    text: `Draft ${10 + draft}. ${letter}`,
    labels: ["waste"],
  }));
  const { labels, warnings, figures, intervals, baselines } = await train([...rows(24), ...drafts]);
  expect(labels.filter((label) => label.needsMore)).toMatchObject([{ id: "waste", documents: 1, heldOut: 1 }]);
  expect(warnings).toEqual([expect.stringContaining("11 documents found to be a copy or a draft")]);
  expect([figures.accuracy, intervals.accuracy, baselines.accuracy]).toEqual([96, [80.46, 99.29], 48]);
});

test("a single-label model assigns a stranger nothing, unless the best label is asked for", async () => {
  const classifier = await load((await train(madeUp(2).rows(30))).model);
  const answers = [{}, { alwaysAssign: true }].map((options) => classifier.classify(strangers.lease, options));
  expect(await Promise.all(answers)).toMatchObject([
    { reason: "none of the model's labels fits the text", labels: [{ assigned: false }, { assigned: false }] },
    { labels: [{ assigned: true }, { assigned: false }] },
  ]);
});

test("topics give the model names and a hierarchy, and a cycle is named", async () => {
  const topics = [
    { id: "law", name: "Law" },
    { id: "fish", name: "Fisheries", parent: "law" },
  ];
  const { model, warnings } = await train(documents, { topics });
  expect(await (await load(model)).topics()).toContainEqual({ id: "fish", name: "Fisheries", path: [topics[0]] });
  expect(warnings.join()).toContain("lacks 5 labels of the training data");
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

  test("is left out of the title, refused in a topic, and named if it matches nothing", async () => {
    const excludeWords = ["Zyxwell", "Finchmore"];
    const { model, warnings } = await train(documents, { title: "For Zyxwell", excludeWords });
    expect((await load(model)).info.title).toBe("For …");
    expect(warnings).toContain('1 excluded name matched nothing, so check the spelling: "Finchmore"');
    const topics = [{ id: "fish", name: "Zyxwell's fleet" }];
    await expect(train(documents, { topics, excludeWords })).rejects.toThrow("would give away the excluded name");
  });

  test("is found by a search, as it is written", async () => {
    const rows = documents.map((row, index) => (index % 9 ? row : { ...row, text: `${row.text} O'Weißkamp` }));
    const classifier = await load((await train(rows, { title: "WEISSKAMP" })).model);
    expect((await classifier.search("O’Weißkamp")).slice(0, 2)).toEqual([
      { place: "card", text: "WEISSKAMP" },
      { place: "word", text: "weisskamp" },
    ]);
    expect(await classifier.search("Finchmore")).toEqual([]);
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
  expect(warnings.slice(0, 2)).toEqual([
    "1 row with no text left out (first is number 1)",
    "1 row with no label left out (first is number 2)",
  ]);
});

test.each<[string, TrainingDocument[]]>([
  ["a label on every row", documents.map(({ text, labels }) => ({ text, labels: [...labels, "law"] }))],
  [
    "half a surrogate pair",
    documents.map(({ text, labels }) => ({ text: text.replaceAll(" ", " \ud800"), labels: [...labels, "law"] })),
  ],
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
  ["a model needs at least two labels", documents.map(({ text }) => ({ text, labels: ["law"] }))],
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
  expect(seen).toEqual([{ stage: "Looking for copies", done: 1, total: many.length }]);
});

test("every method and option of the command line is offered", async () => {
  const offered = await methods();
  const usage = pandect("train", "--help");
  expect(offered.map(({ name }) => name)).toEqual(expect.arrayContaining(["auto", "bonsai", "knn", "mlp"]));
  for (const { name } of offered.flatMap(({ options }) => options)) {
    expect(usage).toContain(`--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`);
  }

  const { model, warnings } = await train(documents, { method: "knn", options: { neighbours: 1, minLeaf: 2 } });
  const native = workshop.trainOn(documents, "knn", "--method", "knn", "--neighbours", "1");
  const scores = (file: string) => workshop.predict(file, texts, 1).map(({ labels }) => labels[0]?.id);
  expect(scores(workshop.write("knn-here.pandect", model))).toEqual(scores(native));
  expect((await load(model)).info.method).toBe("knn");
  expect(warnings).toContain("minLeaf is ignored, since it is not an option of knn");
  await expect(train(documents, { options: { minDf: -1 } })).rejects.toThrow(/^minDf: -1 is not/);
  await expect(train(documents, { method: "cnn" })).rejects.toThrow("cnn");
});
