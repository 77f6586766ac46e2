import { expect, test } from "vitest";
import { jsonLines, model, succeed, write } from "./pandect";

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

test("a table by label and the commonest confusions show where the mistakes are", () => {
  const cod = "Act on fishing quotas for cod and herring";
  const rows = [
    { text: cod, labels: ["fish"] },
    { text: cod, labels: ["tax"] },
    { text: cod, labels: ["tax"] },
    { text: "Σχολείο και μαθητής", labels: ["fish"] },
  ];
  const asked = ["evaluate", "--model", model, "--data", write("mixed.jsonl", jsonLines(rows)), "--by-label"];
  const { labels, confusions } = JSON.parse(succeed([...asked, "--confusions"]).stdout);
  expect(labels).toHaveLength(2);
  expect(labels).toContainEqual({
    id: "fish",
    name: "Fisheries",
    documents: 2,
    assigned: 3,
    precision: 33.33,
    recall: 50,
    f1: 40,
  });
  expect(labels).toContainEqual({
    id: "tax",
    name: "Taxation",
    documents: 2,
    assigned: 0,
    precision: null,
    recall: 0,
    f1: 0,
  });
  expect(confusions).toMatchObject([
    { right: { id: "tax" }, assigned: { id: "fish" }, documents: 2 },
    { right: { id: "fish" }, assigned: null, documents: 1 },
  ]);
  expect(succeed([...asked, "--confusions", "1", "--format", "table"]).stdout).toMatch(
    /Taxation \(tax\) +Fisheries \(fish\) +2\n$/,
  );
});
