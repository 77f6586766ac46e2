import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { acts, expectRefusal, fixture, folder, model, pandect, predict, read, succeed, write } from "./pandect";

type Case = [name: string, cause: string, content: string | Uint8Array];

const mebibyte = 2 ** 20;
const gzip = gzipSync(readFileSync(acts), { level: 0 });
const xz = readFileSync(fixture("acts.csv.xz"));
const stored = readFileSync(model);
const train = ["train", "--method", "svm"];

const flipped = (bytes: Uint8Array, at: number) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));
const nested = (depth: number) => `{"text":"cod","extra":${"[".repeat(depth - 1)}1${"]".repeat(depth - 1)}}\n`;

test.each<Case>([
  ["empty.csv", "the file is empty", ""],
  ["header.csv", "the file has no rows", "text,labels\n"],
  ["column.csv", 'line 1: there is no column "text" among: body, labels', "body,labels\ncod,fish\n"],
  ["twice.csv", 'line 1: two columns are called "labels" or "label"', "text,label,labels\ncod,a,b\n"],
  ["quote.csv", "line 3: a quoted cell is not closed", 'text,labels\ncod,fish\n"tax,tax\n'],
  ["comma.csv", "line 2: the row has 3 cells and the header 2", "text,labels\ncod, herring,fish\n"],
  ["doubt.csv", 'labels such as "11 12" may be several, divided by spaces', "text,labels\na,11 12\nb,12 13\nc,11 13"],
  ["unlabelled.csv", "no row has both a text and a label", "text,labels\ncod,\n"],
  [
    "latin.csv",
    "line 2: the text is not UTF-8; name its encoding, such as windows-1253 or utf-16, with --encoding",
    Buffer.from("text,labels\ndécret,a\n", "latin1"),
  ],
  ["zero.csv", "line 2: the text has a zero byte", "text,labels\nc\0d,fish\n"],
  ["cut.jsonl", "line 2: the line is not one whole JSON object", '{"text":"a","label":"b"}\n{"text":"a'],
  ["array.json", "line 1: a JSON array must be whole", '[{"text":"a"},'],
  ["field.jsonl", 'no row has the field "text"; name it with --text-field', '{"body":"a","label":"b"}'],
  ["sheet.xlsx", "the file is damaged", "PK"],
  ["flipped.csv.gz", "the file is damaged or cut short", flipped(gzip, gzip.indexOf("herring"))],
  ["cut.csv.gz", "the file is damaged or cut short", gzip.subarray(0, -4)],
  ["flipped.csv.xz", "the file is damaged or cut short", flipped(xz, 200)],
  ["cut.csv.xz", "the file is damaged or cut short", xz.subarray(0, -4)],
  ["deep.jsonl", "line 1: the row nests deeper than the limit of 64 levels", nested(65)],
  ["wide.csv", "line 2: the row has more than the limit of 16384 cells", `text,labels\n${",".repeat(16384)}\n`],
])("the corpus %s is refused: %s", (name, cause, content) => {
  write(name, content);
  write("old.pandect", stored);
  const before = readdirSync(folder);
  expectRefusal([...train, "--data", name, "--out", "old.pandect"], `${name}: ${cause}`);
  expect(read("old.pandect")).toEqual(stored);
  expect(readdirSync(folder)).toEqual(before);
});

test.each<Case>([
  ["cycle.csv", 'the hierarchy has a cycle: "tax" under "fish" under "tax"', "id,parent\ntax,fish\nfish,tax\n"],
  ["orphan.csv", 'the parent "lost" of "tax" is not listed', "id,parent\ntax,lost\n"],
  ["repeat.csv", 'line 3: the id "tax" is already on line 2', "id,name\ntax,a\ntax,b\n"],
])("the labels table %s is refused: %s", (name, cause, content) => {
  expectRefusal([...train, "--data", acts, "--labels", write(name, content), "--out", "x"], `${name}: ${cause}`);
});

test.each<Case>([
  ["empty.pandect", "the model file is empty", ""],
  ["page.pandect", "this is not a Pandect model", "<!doctype html>"],
  ["cut.pandect", "the model is damaged or incomplete", stored.subarray(0, -1)],
  ["flipped.pandect", "the model is damaged or incomplete", flipped(stored, 100)],
])("the model %s is refused: %s", (name, cause, content) => {
  expectRefusal(["info", write(name, content)], `${name}: ${cause}`);
});

test("an output that cannot be written, or that is an input, is refused", () => {
  expectRefusal([...train, "--data", acts, "--out", "absent/model"], "absent/model: cannot be written");
  const corpus = write("corpus.csv", readFileSync(acts));
  expectRefusal([...train, "--data", corpus, "--out", `./${corpus}`], "is also an input");
});

test("a row may nest 64 levels deep", () => {
  expect(predict(model, "--data", write("nested.jsonl", nested(64)))).toHaveLength(1);
});

test("a document may have 32 MiB and no more, however well it packs", () => {
  const spaces = (count: number) => gzipSync(Buffer.alloc(count, " "), { level: 1 });
  expect(predict(model, write("full.txt.gz", spaces(32 * mebibyte)))).toHaveLength(1);
  const over = write("over.txt.gz", spaces(32 * mebibyte + 1));
  expect(pandect(["predict", "--model", model, over]).stderr).toContain("the file is larger than the limit of 32 MiB");
});

test.each([
  [33, "the text is longer than the limit of 32 MiB"],
  [65, "the line is longer than the limit of 64 MiB"],
])("a row of %i MiB is refused: %s", (size, cause) => {
  const corpus = write("long.csv.gz", gzipSync(`text\n${"a".repeat(size * mebibyte)}\n`, { level: 1 }));
  expectRefusal(["predict", "--model", model, "--data", corpus], `long.csv.gz: line 2: ${cause}`);
});

test("a model file past 512 MiB is refused", () => {
  truncateSync(join(folder, write("huge.pandect", stored)), 512 * mebibyte + 1);
  expectRefusal(["info", "huge.pandect"], "huge.pandect: the file is larger than the limit of 512 MiB");
});

test.each([
  [["train", "--data", acts], "--out is required"],
  [["train", "--data", acts, "--out", "x", "--method", "oracle"], "oracle"],
  [[...train, "--data", acts, "--out", "x", "--ngrams", "6"], "6 is not a whole number from 1 to 5"],
  [[...train, "--data", acts, "--out", "x", "--cost", "nan"], "nan is not a number"],
  [["predict", "--model", model], "name some documents"],
  [["classify"], "classify"],
])("wrong usage %# exits with 2", (args, message) => {
  expectRefusal(args, message, 2);
});

test.each(["train", "predict", "evaluate", "bench", "info", "site"])(
  "the help of %s ends with an example",
  (command) => {
    expect(succeed([command, "--help"]).stdout).toContain(`Example:\n  pandect ${command} `);
  },
);
