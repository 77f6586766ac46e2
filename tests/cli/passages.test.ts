import { beforeAll, expect, test } from "vitest";
import { contracts } from "./contracts.js";
import { expectRefusal, info, jsonLines, predict, succeed, train, write } from "./pandect.js";

const unseen = contracts(12, 2);

beforeAll(() => {
  succeed(["train", "--data", write("marked.jsonl", jsonLines(contracts(60))), "--out", "clauses.pandect"]);
  write("unseen.jsonl", jsonLines(unseen));
});

const passagesBy = (model: string, ...args: string[]) =>
  (
    predict(model, "--passages", ...args) as unknown as {
      passages: { start: number; end: number; labels: { id: string }[] }[];
    }[]
  ).map(({ passages }) => passages.map(({ start, end, labels }) => ({ label: labels[0].id, start, end })));

test("a model that learned from passages says where each label is, in code points", () => {
  expect(passagesBy("clauses.pandect", "--data", "unseen.jsonl")).toEqual(unseen.map(({ passages }) => passages));
});

test("it is evaluated by the labels of each document's passages, and its card has each label's recall", () => {
  const figures = JSON.parse(succeed(["evaluate", "--model", "clauses.pandect", "--data", "unseen.jsonl"]).stdout);
  expect(figures.micro_f1).toBe(100);
  expect(info("clauses.pandect").by_label).toMatchObject([
    { id: "insurance", documents: 20, recall: 100 },
    { id: "control", documents: 15, recall: 100 },
  ]);
});

test("the CSV quotes each passage", () => {
  const args = ["predict", "--model", "clauses.pandect", "--data", "unseen.jsonl", "--passages", "--format", "csv"];
  const [{ text, passages }] = unseen;
  expect(succeed(args).stdout).toContain([...text].slice(passages[0].start, passages[0].end).join(""));
});

test("a model of whole texts is asked about each passage", () => {
  const rows = contracts(60).flatMap(({ text, passages }) =>
    passages.map(({ label, start, end }) => ({ text: [...text].slice(start, end).join(""), labels: [label] })),
  );
  train("--data", write("short.jsonl", jsonLines(rows)), "--out", "short.pandect");
  expect(passagesBy("short.pandect", "--data", "unseen.jsonl")[0]).toEqual(expect.arrayContaining(unseen[0].passages));
});

test.for([
  [{ label: "control", start: 5, end: 9000 }, "no part of a text"],
  [{ label: "control", start: 9, end: 5 }, "no part of a text"],
  [{ label: "control", start: "five" }, "needs a"],
] as const)("the mark %j is refused with its line", ([mark, message]) => {
  const data = write("bad.jsonl", jsonLines([...contracts(2), { text: "A short contract.", passages: [mark] }]));
  expectRefusal(["train", "--data", data, "--out", "bad.pandect"], message);
  expectRefusal(["train", "--data", data, "--out", "bad.pandect"], "bad.jsonl: line 3");
});

test("a text that is mostly in another language is not said to have none", () => {
  const german = "Der Lieferant liefert die bestellten Waren innerhalb von dreißig Tagen an das Lager des Käufers. ";
  const file = write("mixed.txt", `${unseen[1].text}\n${german.repeat(12)}`);
  expect(predict("clauses.pandect", "--passages", file)).toMatchObject([
    { reason: expect.stringContaining("another language") },
  ]);
});
