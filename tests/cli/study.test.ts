import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import type { Run, Study } from "../../web/report/study";
import { acts, expectRefusal, folder, jsonLines, read, succeed, write } from "./pandect";

const topics = {
  fish: "cod herring vessel quota catch trawler net harbour",
  tax: "tax income levy deduction revenue assessment finance refund",
  data: "privacy consent controller processing personal breach erasure record",
};

/** Made-up acts, all different. Every tenth has the words of another topic, so that no method is perfect. */
function madeUp(count: number) {
  const names = Object.keys(topics);
  return Array.from({ length: count }, (_, row) => {
    const words = Object.values(topics)[(row + Number(row % 10 === 9)) % 3].split(" ");
    const text = `Act no${row} on ${words.filter((_, word) => ((row * 37 + 11) >> word) % 2 === 1 || word === 0).join(" ")}.`;
    return { id: `act-${row}`, text, labels: [names[row % 3]] };
  });
}

const corpus = write("corpus.jsonl", jsonLines(madeUp(90)));
const study = (out: string, ...args: string[]) => succeed(["study", "--out", out, ...args]);
const quickly = (out: string, ...args: string[]) => study(out, "--data", corpus, "--features", "tfidf", ...args);
const results = (out: string) => JSON.parse(read(`${out}/results.json`).toString()) as Run[];

function report(out: string): Study {
  const found = /<script type="application\/json" id="study">(.*?)<\/script>/s.exec(
    read(`${out}/report.html`).toString(),
  );
  return JSON.parse(found?.[1] ?? "") as Study;
}

describe("a single-label corpus", () => {
  let whole: Study;
  beforeAll(() => {
    study("lim", "--data", corpus, "--units", "16", "--rate", "0.02", "--epochs", "30");
    whole = report("lim");
  });

  test("gets Lim's eight methods on counts and TF-IDF, tested on a stratified fifth", () => {
    const rows = results("lim");
    expect(new Set(rows.map((row) => `${row.method} ${row.features}`)).size).toBe(16);
    for (const { metrics, intervals, validation } of rows) {
      expect(metrics.accuracy).toBeGreaterThan(55);
      expect(intervals.accuracy[0]).toBeLessThanOrEqual(metrics.accuracy ?? 0);
      expect(intervals.accuracy[1]).toBeGreaterThanOrEqual(metrics.accuracy ?? 0);
      expect(validation.parts).toHaveLength(5);
    }
    expect(whole.corpus.labels.map((label) => [label.training, label.test])).toEqual(Array(3).fill([24, 6]));
  });

  test("has figures that agree with each other", () => {
    const right = whole.runs.map((run) => Math.round(((run.metrics.accuracy ?? 0) * 18) / 100));
    for (const [at, run] of whole.runs.entries()) {
      const diagonal = run.confusion.filter((cell) => cell.right === cell.assigned);
      expect(diagonal.reduce((sum, cell) => sum + cell.documents, 0)).toBe(right[at]);
      expect(run.mistakes).toHaveLength(18 - right[at]);
    }
    expect(whole.pairs).toHaveLength(120);
    for (const pair of whole.pairs) {
      expect(pair.only_first_right - pair.only_second_right).toBe(right[pair.first] - right[pair.second]);
    }
    expect(whole.runs[whole.winner].validation.mean).toBe(Math.max(...whole.runs.map((run) => run.validation.mean)));
  });

  test("has each method's own analysis", () => {
    const having = (field: keyof Run) => [...new Set(whole.runs.filter((run) => run[field]).map((run) => run.method))];
    expect(having("heaviest")).toEqual(["logistic", "svm"]);
    expect(having("importances")).toEqual(["random-forest"]);
    expect(having("tree")).toEqual(["decision-tree"]);
    expect(having("accuracy_by_k")).toEqual(["knn"]);
    expect(having("losses")).toEqual(["logistic", "mlp"]);
    expect(whole.corpus.map.points).toHaveLength(72);
  });
});

test("the figures are those that evaluate gives for the saved model, on any number of threads", () => {
  const held = write("held.jsonl", jsonLines(madeUp(130).slice(88)));
  const run = quickly("one", "--test", held, "--methods", "random-forest", "--threads", "1");
  expect(run.stderr).toContain("test documents found to be a copy or a draft");
  const [row] = results("one");
  const evaluated = JSON.parse(
    succeed(["evaluate", "--model", `one/${row.model}`, "--data", held, "--always-assign"]).stdout,
  );
  expect(evaluated.accuracy_baseline).toBe(report("one").corpus.baselines.accuracy);
  expect(row.metrics).toMatchObject(
    Object.fromEntries(Object.entries(evaluated).filter(([name]) => !/_(low|high|baseline)$/.test(name))),
  );

  quickly("two", "--test", held, "--methods", "random-forest", "--threads", "2");
  expect(read(`two/${row.model}`)).toEqual(read(`one/${row.model}`));
  expect(report("two").corpus).toEqual(report("one").corpus);
});

test("a fold's vocabulary is its own", () => {
  // Each pair of rows shares a word. With one of the two held out, that word is under --min-df and gives nothing away.
  const pairs = Array.from({ length: 40 }, (_, row) => ({
    text: `act no${row} on word${row >> 1}`,
    labels: [`l${row >> 1}`],
  }));
  const file = write("pairs.jsonl", jsonLines(pairs));
  const run = study("pairs", "--data", file, "--test", file, "--methods", "svm", "--features", "tfidf", "--folds", "4");
  expect(results("pairs")[0].metrics.accuracy).toBe(100);
  expect(results("pairs")[0].validation.mean).toBeLessThan(15);
  expect(run.stderr).toContain('20 labels with fewer training documents than the 4 folds: "l0", "l1"');
});

describe("a search", () => {
  const grid = write("grid.json", '{"kNN": {"--neighbours": [70, 5], "votes": "uniform"}, /* unused */ "svm": {}}');

  test("trains the candidate that validates best", () => {
    quickly("grid", "--methods", "knn", "--search", grid);
    const [run] = report("grid").runs;
    expect(run.search.map((candidate) => candidate.settings.neighbours)).toEqual(["70", "5"]);
    expect(run.settings).toEqual({ neighbours: "5", votes: "uniform" });
    expect(run.validation).toEqual(run.search[1].validation);
  });

  test("draws at random, and more trials keep the earlier ones", () => {
    const ranges = [
      "--methods",
      "svm",
      "--search",
      write("random.json", '{"all": {"cost": {"from": 0.01, "to": 10, "log": true}}}'),
    ];
    quickly("random", ...ranges, "--trials", "3");
    expect(quickly("random", ...ranges, "--trials", "5").stderr).toContain("trying 2 of 5 settings");
    expect(new Set(report("random").runs[0].search.map((candidate) => candidate.settings.cost)).size).toBe(5);
  });

  test.each([
    ['{"svn": {}}', '"svn" is not a method'],
    ['{"svm": {"kost": 1}}', "svm: no method has the option --kost"],
    ['{"svm": {"cost": [1, -2]}}', "-2 is not a number from"],
    ['{"svm": {"cost": {"from": 0.1, "to": 1}}}', "set --trials"],
    ['{"svm": {"cost": []}}', "svm, cost: the list is empty"],
    ['{"cost": [1]}', "settings by method"],
    ['{"svm":\n {"cost": [1,]}}', "line 2"],
  ])("refuses %s before it writes anything", (text, message) => {
    expectRefusal(["study", "--data", corpus, "--search", write("bad.json", text), "--out", "never"], message);
    expect(existsSync(join(folder, "never"))).toBe(false);
  });
});

test("a study does again only what is missing, damaged or changed", () => {
  const trained = (...args: string[]) =>
    [...quickly("resumed", ...args).stderr.matchAll(/(\S+) on tfidf: training/g)].map((line) => line[1]);
  const three = ["--methods", "svm,knn,naive-bayes"];
  expect(trained("--methods", "svm")).toEqual(["svm"]);
  expect(trained(...three)).toEqual(["knn", "naive-bayes"]);
  const before = results("resumed");
  rmSync(join(folder, "resumed/models/svm-tfidf.pandect"));
  write("resumed/work/knn-tfidf.json", '{"key":');
  expect(trained(...three)).toEqual(["svm", "knn"]);
  expect(results("resumed").map((row) => row.metrics)).toEqual(before.map((row) => row.metrics));
  expect(trained(...three, "--seed", "1")).toHaveLength(3);
});

test("a method that fails, or does not suit the corpus, costs no other its results", () => {
  mkdirSync(join(folder, "partial/models/knn-sublinear.pandect"), { recursive: true });
  const run = study("partial", "--data", acts, "--test", acts, "--folds", "2", "--methods", "knn,svm,naive-bayes");
  expect(results("partial").map((row) => row.method)).toEqual(["svm"]);
  expect(report("partial").failures.map((failure) => failure.method)).toEqual(["naive-bayes", "knn"]);
  expect(run.stderr.indexOf("naive-bayes chooses one label")).toBeLessThan(run.stderr.indexOf(": training"));
});

test("a chain corpus gets Kampili's methods, and her figures for each level and band", () => {
  const chain = (row: { text: string; labels: string[] }, leaf: string) => ({
    ...row,
    labels: [row.labels[0], `${row.labels[0]}-${leaf}`],
  });
  const training = write(
    "chains.jsonl",
    jsonLines(madeUp(60).map((row, at) => chain(row, at < 12 ? "rare" : "usual"))),
  );
  const held = write(
    "held-chains.jsonl",
    jsonLines(
      madeUp(69)
        .slice(60)
        .map((row, at) => chain(row, ["usual", "rare", "new"][Math.floor(at / 3)])),
    ),
  );
  const run = study("kampili", "--data", training, "--dev", held, "--test", held);
  expect(run.stderr).toContain("9 test documents found to be a copy or a draft of a training or dev document");
  const { runs, task, few, folds } = report("kampili");
  expect({ task, few, folds }).toEqual({ task: "chain", few: 10, folds: 0 });
  expect(runs.map((own) => own.method)).toEqual(["parabel", "bonsai-i", "bonsai-o", "bonsai-io", "svm", "auto"]);
  // The top level is easy. Below it, the usual label is assigned, and is right for a third of these documents.
  expect(runs[4].levels).toMatchObject([
    { level: 1, metrics: { accuracy: 100, "r@1": 100, zero_micro_f1: null } },
    { level: 2, metrics: { accuracy: 33.33, frequent_micro_recall: 100, few_micro_recall: 0, zero_micro_recall: 0 } },
  ]);
});

test("a folder's own train, dev and test parts are used", () => {
  mkdirSync(join(folder, "published"));
  const rows = madeUp(45);
  for (const [part, first, end] of [
    ["train", 0, 30],
    ["dev", 30, 36],
    ["test", 36, 45],
  ] as const) {
    write(`published/${part}.jsonl`, jsonLines(rows.slice(first, end)));
  }
  study("parts", "--data", "published", "--methods", "svm");
  expect(report("parts").corpus).toMatchObject({ documents: { training: 30, dev: 6, test: 9 }, split: false });
});

test("rows of feature values are studied as they are given", () => {
  const rows = Array.from({ length: 40 }, (_, row) => `${row % 2} 0:${row % 2 === 0 ? 0.1 : 3} 1:${1 + row / 100}\n`);
  study("values", "--data", write("values.txt", `40 2 2\n${rows.join("")}`), "--units", "8", "--rate", "0.02");
  expect(results("values").map((row) => [row.features, row.metrics.accuracy])).toEqual(Array(8).fill(["given", 100]));
});

test("a corpus too small for the protocol is refused with the way out", () => {
  const tiny = write("tiny.jsonl", jsonLines(madeUp(3)));
  expectRefusal(["study", "--data", tiny, "--test", tiny, "--out", "never"], "lower --folds, or give --dev");
  expectRefusal(
    ["study", "--data", write("one.jsonl", jsonLines(madeUp(2))), "--out", "never"],
    "cannot be split 80:20",
  );
});
