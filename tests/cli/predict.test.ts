import { expect, test } from "vitest";
import { assigned, jsonLines, fixture, model, parseRows, predict, succeed, train, write } from "./pandect";

const fishing = write("fishing.txt", "Cod and herring quotas for fishing vessels");
const landfill = write("landfill.txt", "Act on tax rates for landfill waste");

test("documents are answered in input order, under their paths", () => {
  const rows = predict(model, landfill, fishing);
  expect(rows.map((row) => row.id)).toEqual(["landfill.txt", "fishing.txt"]);
  expect(assigned(rows[1])).toEqual(["fish"]);
});

test("labels come best first, with names and ancestors", () => {
  const labels = predict(model, fishing)[0]?.labels ?? [];
  expect(labels[0]).toMatchObject({ id: "fish", name: "Fisheries", path: [{ id: "economy", name: "Economy" }] });
  expect(labels).toEqual(labels.toSorted((left, right) => right.score - left.score));
});

test("--language translates names and paths", () => {
  expect(predict(model, fishing, "--language", "el")[0]?.labels[0]).toMatchObject({
    name: "Αλιεία",
    path: [{ name: "Οικονομία" }],
  });
});

test("--top is five unless set, and never cuts an assigned label", () => {
  const rows = ["a", "b", "c", "d", "e", "f", "g"].map((label) => ({ text: `act on cod ${label}${label}`, label }));
  train("--data", write("seven.jsonl", jsonLines([...rows, ...rows])), "--out", "seven.pandect");
  expect(predict("seven.pandect", fishing)[0]?.labels).toHaveLength(5);
  const cut = predict(model, landfill, "--top", "1")[0]?.labels ?? [];
  expect(cut.map((label) => label.id).sort()).toEqual(["tax", "waste"]);
});

test("a dash reads standard input", () => {
  const { stdout } = succeed(["predict", "--model", model, "-"], "income tax returns");
  expect(assigned(parseRows(stdout)[0])).toEqual(["tax"]);
});

test("every row gets an answer, and one with no id gets its number", () => {
  const corpus = jsonLines([{ id: "x", text: "cod" }, { text: "" }, { id: "x", text: "?!" }]);
  const { stdout, stderr } = succeed(["predict", "--model", model, "--data", write("gaps.jsonl", corpus)]);
  expect(parseRows(stdout)).toMatchObject([
    { id: "x" },
    { id: "2", labels: [], reason: "the text has no words" },
    { id: "x", labels: [], reason: "the text has no words" },
  ]);
  expect(stderr).toContain("gaps.jsonl: 1 row with no text (first on line 2)");
  expect(stderr).toContain("gaps.jsonl: 1 row with a repeated id (first on line 3)");
});

test("CSV output quotes separators and keeps a formula as text", () => {
  const corpus = write("formula.jsonl", jsonLines([{ id: '=SUM(1,"2")', text: "cod quotas for fishing vessels" }]));
  const lines = succeed(["predict", "--model", model, "--data", corpus, "--format", "csv", "--top", "1"]).stdout;
  expect(lines.split("\n")).toEqual([
    "id,labels,names,top_labels,top_names,top_scores,reason",
    expect.stringMatching(/^"'=SUM\(1,""2""\)",fish,Fisheries,fish,Fisheries,[01]\.\d{4},$/),
    "",
  ]);
});

test("the table stars assigned labels, and an id cannot steer the terminal", () => {
  const corpus = write("escape.jsonl", jsonLines([{ id: "a\u001b[2Jb", text: "cod quotas for fishing vessels" }]));
  const { stdout } = succeed(["predict", "--model", model, "--data", corpus, "--format", "table"]);
  expect(stdout).toMatch(/^a \[2Jb\n +\* +[01]\.\d\d +Fisheries +fish\n/);
});

test.each(["portal", "untidy"])("the web page %s is read as its document's plain text is", (name) => {
  const [page, text] = predict(model, fixture(`pages/${name}.html`), fixture(`pages/${name}.txt`));
  expect(page?.labels).not.toEqual([]);
  expect(page).toEqual({ ...text, id: page?.id });
});
