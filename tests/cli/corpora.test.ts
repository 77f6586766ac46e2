import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fixture, jsonLines, predict, train, write } from "./pandect";

const csv = 'text,labels\ncod quotas,fish\n"cod, tax",fish|tax\ntax φόρος,tax\n';
const json = jsonLines([
  { text: "cod quotas", labels: ["fish"] },
  { text: "cod, tax", labels: ["fish", "tax"] },
  { text: "tax φόρος", labels: "tax" },
]);
const probe = write("probe.txt", "cod quotas tax φόρος");

function learnedFrom(corpus: string, ...options: string[]) {
  train("--data", corpus, "--min-df", "1", "--out", "model.pandect", ...options);
  return predict("model.pandect", probe);
}

const greekCodePage = Buffer.from(csv.replace("φόρος", "\xf6\xfc\xf1\xef\xf2"), "latin1");
const excel = '\uFEFFActs;\r\n;\r\n Text ;Labels\r\n"cod\r\nquotas";fish\r\n\r\ncod, tax;fish | tax\r\ntax φόρος;tax';

test.each<[string, string | Uint8Array, string[]]>([
  ["excel.csv", excel, []],
  ["tabs.tsv", "text\tlabel\ncod quotas\tfish\ncod, tax\tfish|tax\ntax φόρος\ttax\n", []],
  ["rows.jsonl", json, []],
  ["spaced.jsonl", json.replace('"fish"', '" fish "'), []],
  ["no-extension", json, []],
  ["packed.csv.gz", gzipSync(csv), []],
  ["joined.jsonl.gz", Buffer.concat([gzipSync(json.slice(0, 20)), gzipSync(json.slice(20))]), []],
  ["greek.csv", greekCodePage, ["--encoding", "windows-1253"]],
  ["wide.csv", Buffer.from(`\uFEFF${csv}`, "utf16le"), ["--encoding", "utf-16"]],
  ["slashes.csv", csv.replace("|", "/"), ["--label-separator", "/"]],
  ["renamed.csv", csv.replace("text,labels", "body,topics"), ["--text-field", "body", "--label-field", "topics"]],
])("%s teaches what the clean CSV does", (name, content, options) => {
  expect(learnedFrom(write(name, content), ...options)).toEqual(learnedFrom(write("clean.csv", csv)));
});

test("an xz file teaches what its content does", () => {
  expect(learnedFrom(fixture("acts.csv.xz"))).toEqual(learnedFrom(fixture("acts.csv")));
});
