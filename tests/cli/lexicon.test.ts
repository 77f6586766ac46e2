import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Prediction } from "pandect";
import { describe, expect, test } from "vitest";
import { fishing, pile, taxation } from "./foreign.js";
import { madeUp } from "./made-up.js";
import { assigned, expectRefusal, fixture, folder, jsonLines, predict, succeed, train, write } from "./pandect.js";

const lexicon = ["--lexicon", "eu-languages"];
const [en, fr, nl, el] = Object.entries(fishing).map(([code, text]) => write(`${code}.txt`, text));
const rows = (model: string, ...args: string[]) => predict(model, ...args) as unknown as Prediction[];
const names = ({ labels }: Prediction) => labels.flatMap(({ name, assigned }) => (assigned ? name : [])).join();

test("an English model reads other languages, says which, and gives English what it gave before", () => {
  const [english, ...others] = rows("eurovoc", en, fr, nl, el, ...lexicon, "--explain");
  expect(english).toEqual(rows("eurovoc", en, "--explain")[0]);
  expect(others.map(({ language }) => language)).toEqual(["fr", "nl", "el"]);
  for (const row of others) expect(names(row)).toMatch(/fish|catch/);
  const csv = succeed(["predict", "--model", "eurovoc", en, fr, ...lexicon, "--format", "csv"]).stdout;
  expect(
    csv
      .trimEnd()
      .split("\n")
      .map((line) => line.split(",").at(-1)),
  ).toEqual(["language", "", "fr"]);
});

test("without it, a foreign text's reason offers it, but only to a model that reads English", () => {
  for (const row of rows("eurovoc", fr, el)) {
    expect(row).toMatchObject({ need: "lexicon", reason: expect.stringMatching(/give --lexicon eu-languages$/) });
  }
  const [ofGreekModel] = rows("greek-ministries", fr);
  expect(ofGreekModel.reason).toBeDefined();
  expect(JSON.stringify(ofGreekModel)).not.toContain("lexicon");
});

test("evidence and passages point into the original", () => {
  const text = `🐟 ${fishing.fr}\n\n${fishing.fr.replaceAll("hareng", "cabillaud")}`;
  const slice = (start: number, end: number) => Array.from(text).slice(start, end).join("");
  const [{ labels, passages = [] }] = rows("eurovoc", write("two.txt", text), ...lexicon, "--explain", "--passages");
  const pieces = labels.flatMap(({ evidence = [] }) => evidence);
  expect(pieces.map((piece) => piece.text).join()).toMatch(/pêche/);
  for (const piece of pieces) expect(slice(piece.start, piece.end)).toBe(piece.text);
  for (const { evidence = [] } of labels) expect(new Set(evidence.map(({ text }) => text)).size).toBe(evidence.length);
  expect(passages.length).toBeGreaterThan(1);
  expect(slice(passages.at(-1)!.start, passages.at(-1)!.end)).toMatch(/^[A-Z].* des poissons\.$/s);
});

test("a model that knows the language, or knows no English, answers as it does without the lexicon", () => {
  const { below, rows: english } = madeUp(3);
  const shuffled = (text: string) =>
    Array.from({ length: 30 }, () => text.split(" ")[below(text.split(" ").length)]).join(" ");
  const french = Array.from({ length: 20 }, (_, row) => ({
    text: shuffled(row % 2 ? taxation.fr : fishing.fr),
    labels: [row % 2 ? "tax" : "fish"],
  }));
  train("--data", write("mixed.jsonl", jsonLines([...english(60), ...french])), "--out", "mixed");
  train("--data", write("french.jsonl", jsonLines(french)), "--out", "french");
  for (const [model, ...texts] of [
    ["mixed", fr],
    ["french", fr, nl],
    ["greek-ministries", el, fr],
  ]) {
    expect(rows(model, ...texts, ...lexicon, "--explain"), model).toEqual(rows(model, ...texts, "--explain"));
  }
  expect(rows("mixed", el, ...lexicon)[0].language).toBe("el");
});

test("a network and a fusion read through it too", () => {
  const transformer = fixture("format-1/transformer.pandect");
  for (const more of [[], ["--fuse", fixture("format-1/svm.pandect")]]) {
    const [row] = rows(transformer, nl, ...lexicon, ...more);
    expect([row.language, row.labels[0].id]).toEqual(["nl", "fish"]);
  }
});

describe("English names and a foreign pile", () => {
  mkdirSync(join(folder, "pile"));
  for (const [name, text] of Object.entries(pile)) write(`pile/${name}`, text);
  const start = ["train", "--unlabelled", "pile", "--labels"];

  test("are sorted and evaluated", () => {
    const list = write("names.txt", "Fisheries\nTaxation\n");
    expect(succeed([...start, list, "--out", "own"]).stderr).toContain("give --lexicon eu-languages");
    expect(succeed([...start, list, ...lexicon, "--out", "own"]).stderr).toContain("2 documents in fr");
    succeed(["sort", "--model", "own", "pile", ...lexicon, "--out", "sorted"]);
    for (const place of ["Fisheries/Fisheries-el.txt", "Taxation/Taxation-fr.txt"])
      expect(existsSync(join(folder, "sorted", place)), place).toBe(true);

    const gold = Object.entries(pile).map(([name, text]) => ({ text, label: name.split("-")[0] }));
    const evaluation = ["evaluate", "--model", "own", "--data", write("gold.jsonl", jsonLines(gold))];
    expect(JSON.parse(succeed([...evaluation, ...lexicon]).stdout).accuracy).toBe(100);
    expect(JSON.parse(succeed(evaluation).stdout).accuracy).toBeLessThan(100);
  });

  test("but French names keep French documents as they are", () => {
    const french = ["--unlabelled", fr, "pile/Taxation-fr.txt", "--labels", write("noms.txt", "Pêche\nImpôt\n")];
    expect(succeed(["train", ...french, ...lexicon, "--out", "noms"]).stderr).toContain(
      "no document needed the lexicon",
    );
  });
});

test("a correction in French teaches an English model for Dutch too", () => {
  const corrected = write("corrected.jsonl", jsonLines([{ text: fishing.fr, labels: ["Ours"] }]));
  succeed(["train", "--from", "eu-directory", "--data", corrected, ...lexicon, "--out", "later"]);
  expect(assigned(predict("later", fr, ...lexicon)[0])).toContain("Ours");
  expect(predict("later", nl, ...lexicon, "--top", "10")[0].labels.map(({ id }) => id)).toContain("Ours");
});

test("EuroVoc's names come in any of the 24, without the text being translated", () => {
  const [english, french] = rows("eurovoc", en, fr, "--language", "fr");
  expect(names(english)).toContain("pêche");
  expect(french.need).toBe("lexicon");
  expectRefusal(["predict", "--model", "eurovoc", en, "--language", "xx"], "bg, cs, da");
  expectRefusal(["predict", "--model", "contract-types", en, "--language", "fr"], 'no names in the language "fr"');
});

test.for([
  [["predict", en, "--model", "eu-languages"], "eu-languages: this is a lexicon, not a model; give it as --lexicon"],
  [["site", "--out", "site", "--model", "eu-languages"], "this is a lexicon, not a model"],
  [["predict", en, "--model", "eu-directory", "--lexicon", "eurovoc"], "eurovoc: this is a model, not a lexicon"],
  [["predict", en, "--model", "eu-directory", "--lexicon", en], "en.txt: this is not a Pandect lexicon"],
  [["predict", en, "--model", "eu-directory", "--lexicon", "french-words"], "the shipped lexicon is eu-languages"],
  [["predict", en, "--model", "none"], "contract-types, eu-directory, eurovoc-transformer"],
] as const)("%j is refused", ([args, message]) => {
  expectRefusal([...args], message);
});
