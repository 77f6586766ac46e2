import { expect, test } from "vitest";
import { acts, assigned, expectRefusal, fixture, model, parseRows, predict, succeed, write } from "./pandect.js";

const transformer = fixture("format-1/transformer.pandect");
const long = write("long.txt", "herring trawl vessels ".repeat(100));

test("every format says how much of a long text was read", () => {
  // Three windows of 32 pieces, less their marks, and each of these words is one piece.
  expect(predict(transformer, long)).toMatchObject([{ neural: { windows: 3, words_read: 90, words: 300 } }]);
  const printed = (format: string) => succeed(["predict", "--model", transformer, long, "--format", format]).stdout;
  expect(printed("table")).toContain("The transformer read the first 90 of 300 words.");
  expect(printed("csv")).toMatch(/,reason,words_read,words\n.*,90,300\n$/);
});

test("a text with nothing to go on gets a reason, alone and fused", () => {
  const texts = [write("empty.txt", ""), write("marks.txt", "?!")];
  for (const row of [...predict(transformer, ...texts), ...predict(transformer, "--fuse", model, ...texts)]) {
    expect(row).toMatchObject({ labels: [], reason: "the text has no words" });
  }
});

test("threads change nothing", () => {
  const on = (threads: string) => predict(transformer, "--data", acts, "--threads", threads);
  expect(on("2")).toEqual(on("1"));
});

test("fusion takes the models in either order, has evidence, and warns that it did not win", () => {
  const run = succeed(["predict", "--model", model, "--fuse", transformer, long, "--explain"]);
  const [row] = parseRows(run.stdout);
  expect(assigned(row)).toEqual(["fish"]);
  expect(row?.labels[0]?.evidence?.map(({ text }) => text).join(" ")).toContain("herring");
  expect(run.stderr).toContain("not clearly better");
  expect(predict(transformer, "--fuse", model, long, "--explain")).toEqual([row]);
});

test("evaluate and info open a transformer", () => {
  expect(JSON.parse(succeed(["evaluate", "--model", transformer, "--data", acts]).stdout).micro_f1).toBe(100);
  expect(succeed(["info", transformer]).stdout).toContain("attention head; reads up to 3 windows of 32 word pieces");
});

test("models that do not belong together are refused", () => {
  const fuse = (first: string, second: string) => ["predict", "--model", first, "--fuse", second, long];
  const other = fixture("format-1/bonsai.pandect");
  expectRefusal(fuse(other, transformer), "transformer.pandect: the transformer was fitted to fuse with another model");
  expectRefusal(fuse(model, other), "bonsai.pandect: fusion needs one transformer and one sparse model");
  expectRefusal(fuse(transformer, transformer), "one transformer and one sparse model");
});

test("the steps of fine-tuning name a file that is not what they need", () => {
  const rules = { characters: [], pieces: ["a"], literals: [], continuation: "##", longest_word: 9 };
  const tokenizer = write("tokenizer.json", JSON.stringify({ ...rules, unknown: 0, opening: 0, closing: 0 }));
  const step = (name: string, ...flags: string[]) => ["neural", name, "--data", acts, "--out", "out", ...flags];
  expectRefusal(step("prepare", "--tokenizer", long), "long.txt: this is not a tokenizer");
  expectRefusal(step("prepare", "--tokenizer", tokenizer, "--fuse", model), "--fuse needs --dev");
  expectRefusal(step("pack", "--tokenizer", tokenizer, "--graph", long), "long.txt: ONNX Runtime cannot run");
});

test("a fusion is fitted again to another sparse model, and the transformer stays as it was", () => {
  const other = fixture("format-1/bonsai.pandect");
  const refit = (network: string, sparse: string) => {
    return ["neural", "fuse", "--model", network, "--fuse", sparse, "--dev", acts, "--out", "again.pandect"];
  };
  expect(succeed(refit(transformer, other)).stderr).toContain("fusion takes R-precision from");
  expect(assigned(predict("again.pandect", "--fuse", other, long)[0])).toEqual(["fish"]);
  expect(predict("again.pandect", "--data", acts)).toEqual(predict(transformer, "--data", acts));
  expectRefusal(refit(model, other), "only a transformer fuses with a sparse model");
  expectRefusal(refit(transformer, transformer), "this is a neural network");
});
