import { expect, test } from "vitest";
import { model, succeed, write } from "./pandect";

const evaluate = (modelFile: string, corpus: string, ...args: string[]) =>
  succeed(["evaluate", "--model", modelFile, "--data", corpus, ...args]).stdout;

// The model assigns fish, tax and nothing: one of two assignments is right, and one of four gold labels is found.
const gold = write(
  "gold.csv",
  "text,labels\ncod quotas for fishing vessels,fish|unseen\nincome tax returns and allowances,waste\n,tax\nunlabelled,\n",
);

test("figures match a count by hand, with a label that only the test data has", () => {
  expect(JSON.parse(evaluate(model, gold))).toMatchObject({
    documents: 3,
    "p@1": 33.33,
    micro_precision: 50,
    micro_recall: 25,
    micro_f1: 33.33,
    zero_micro_recall: 0,
    frequent_micro_f1: null,
  });
});

test("the table has a column for each band", () => {
  expect(evaluate(model, gold, "--format", "table")).toMatch(/^micro_recall +25\.00 +- +33\.33 +0\.00$/m);
});
