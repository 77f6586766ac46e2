import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { load } from "pandect";
import { afterAll, describe, expect, test } from "vitest";
import { readSplits } from "../../scripts/corpora.mjs";
import { corpora, corpus, pandect, root, Workshop } from "./models.js";

const workshop = new Workshop();
afterAll(() => workshop.remove());

const texts = [
  "This act concerns the cod quota of each vessel.",
  "A levy on the income from processing personal data, and its refund.\r\n",
  "ﬁnance,\u00a0 reve\u00adnue and\u2009TAX",
  "Commission Regulation fixing the import duties on cereals and rice from third countries",
  "Ο ΠΡΟΕΔΡΟΣ ΤΗΣ ΕΛΛΗΝΙΚΗΣ ΔΗΜΟΚΡΑΤΙΑΣ. Το πλήρωμα και η σημαία κάθε πλοίου: ΠΛΟΙΟ, λιμένας, ἀρχῇ.",
  "NOMOΣ, νόµος, ΕΦΗΜΕΡΙ∆Α, NATO: το σχολείο, ο μαθητής και η εξέταση".normalize("NFD"),
  "herring 🐟 𝔠𝔬𝔡 漁業 ".repeat(3000),
  "…!? §",
  "zzzzqx vvvvqx",
];

async function expectSameAsNative(model: string, documents: string[]) {
  const classifier = await load(model);
  const expected = workshop.predict(model, documents, 10);
  expect(expected).toHaveLength(documents.length);
  expect(expected.some((row) => row.labels.length > 0)).toBe(true);

  for (const [row, { labels, words, reason, need, neural }] of expected.entries()) {
    expect(await classifier.classify(documents[row], { top: 10 })).toEqual({
      labels: labels.map((label) => ({ ...label, score: expect.closeTo(label.score, 4) })),
      words,
      // Each front end offers the lexicon in its own terms.
      reason: need && reason ? expect.stringContaining(reason.replace(/ give .*/, "")) : reason,
      need,
      neural,
    });
  }
  expect(classifier.info).toEqual(JSON.parse(pandect("info", model, "--format", "json")));
}

describe("WebAssembly answers as the native CLI does", () => {
  test.each([
    ["auto", []],
    ["svm", []],
    ["svm", ["--weighting", "counts", "--ngrams", "2", "--keep-accents", "--stop-words", "english", "greek"]],
    ["parabel", ["--leaf-labels", "2"]],
    ["bonsai", ["--leaf-labels", "2", "--children", "3"]],
    ["decision-tree", []],
    ["random-forest", ["--bootstrap", "on"]],
    ["logistic", []],
    ["knn", []],
    ["mlp", ["--units", "20", "--rate", "0.01"]],
  ])("with %s %j", async (method, options) => {
    await expectSameAsNative(workshop.train(method, "--method", method, ...options), texts);
  });

  const singleLabelled = corpus().map(({ text, labels }) => ({ text, labels: labels.slice(0, 1) }));
  test.each([
    ["naive-bayes", ["--weighting", "counts", "--smoothing", "0"]],
    ["svm", ["--strategy", "one-vs-one"]],
    ["logistic", ["--strategy", "multinomial"]],
    ["kernel-svm", []],
    ["kernel-svm", ["--kernel", "sigmoid"]],
    ["kernel-svm", ["--kernel", "polynomial", "--weighting", "counts"]],
  ])("with the single-label %s %j", async (method, options) => {
    await expectSameAsNative(workshop.trainOn(singleLabelled, method, "--method", method, ...options), texts);
  });

  const shipped = readdirSync(join(root, "models")).filter(
    (name) => name.endsWith(".pandect") && name !== "eu-languages.pandect",
  );
  test.each(shipped)("with the shipped %s", async (name) => {
    await expectSameAsNative(join(root, "models", name), texts);
  });

  const devActs = join(corpora, "eurlex57k/dev.jsonl.xz");
  test.skipIf(!existsSync(devActs))("on 200 acts of EURLEX57K", async () => {
    const acts = readSplits(corpora, "eurlex57k/dev")
      .slice(0, 200)
      .map(({ text }) => text);
    await expectSameAsNative(join(root, "models/eurovoc.pandect"), acts);
  });
});
