import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderLabels, readDocuments, writeCsv, type ReadOptions } from "pandect/read";
import { describe, expect, test } from "vitest";
import { type Contents, read, textOf } from "./documents.js";
import { root } from "./models.js";

const greekCodePage = (text: string) => Buffer.from(text.replaceAll("Φόροι", "\xd6\xfc\xf1\xef\xe9"), "latin1");
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");

test("a text file is read as it is, without its byte order mark", async () => {
  expect(await textOf("act.txt", "\uFEFF<html>νόμος\r\n")).toBe("<html>νόμος\r\n");
  expect(await textOf("act.txt", utf16("νόμος"), { encoding: "utf-16" })).toBe("νόμος");
});

describe.each(["portal", "untidy"])("the web page %s", (name) => {
  const [page, text] = ["html", "txt"].map((kind) => readFileSync(join(root, `tests/fixtures/pages/${name}.${kind}`)));

  test.each(["act.html", "ACT.HTM", "no-extension"])("gives only its document, saved as %s", async (fileName) => {
    expect(await textOf(fileName, page)).toBe(text.toString().trimEnd());
  });
});

describe("a table", () => {
  const documents = [
    { id: "a1", text: "cod\nquotas", labels: ["aid, State", "07"] },
    { id: "2", text: "=SUM(1)", labels: ["7", "Φόροι"] },
  ];
  const csv = 'id,text,labels\na1,"cod\nquotas","aid, State|07"\n,=SUM(1),7|Φόροι\n';
  const excel = '\uFEFFActs;;\r\n;;\r\nID; Text ;Labels\r\na1;"cod\nquotas";aid, State | 07\r\n\r\n;=SUM(1);7|Φόροι';
  const json = `${JSON.stringify(documents[0])}\r\n\r\n{"text":"=SUM(1)","label":[7,"Φόροι"],"more":{"text":[1]}}`;

  test.each<[string, Contents, ReadOptions?]>([
    ["clean.csv", csv],
    ["excel.CSV", excel],
    ["tabs.tsv", excel.replaceAll(";", "\t")],
    ["rows.jsonl", json],
    ["unicode-text.txt", utf16(excel.slice(1).replaceAll(";", "\t")), { encoding: "windows-1253" }],
    ["marked.csv", excel, { encoding: "windows-1253" }],
    ["array.json", JSON.stringify([documents[0], { ...documents[1], id: null }], null, 1)],
    [
      "annif.jsonl",
      documents
        .map(({ id, text, labels }) =>
          JSON.stringify({ document_id: id, text, subjects: labels.map((label) => ({ label })) }),
        )
        .join("\n"),
    ],
    ["python.csv", `id,text,labels\na1,"cod\nquotas","['aid, State', '07']"\n,=SUM(1),"[7, 'Φόροι']"`],
    ["greek.csv", greekCodePage(csv), { encoding: "windows-1253" }],
    ["slashes.csv", csv.replaceAll("|", "/"), { labelSeparator: "/" }],
    ["renamed.csv", csv.replace("text,labels", "body,topics"), { textField: "body", labelField: "topics" }],
  ])("saved as %s gives a document for each row", async (name, contents, options) => {
    expect(await read(name, contents, options)).toEqual({ documents, warnings: [] });
  });

  test("needs no labels, and keeps and counts rows with no text or a repeated id", async () => {
    expect(await read("rows.csv", "id,text\na,cod\na,\n")).toStrictEqual({
      documents: [
        { id: "a", text: "cod" },
        { id: "a", text: "" },
      ],
      warnings: [
        "rows.csv: 1 row with no text (first on line 3)",
        "rows.csv: 1 row with a repeated id (first on line 3)",
      ],
    });
  });
});

test.each<[string, string | RegExp, Contents]>([
  ["greek.txt", /^greek.txt: the text is not UTF-8;.*its encoding in the reading options$/, greekCodePage("Φόροι")],
  [
    "wide.csv",
    /^wide.csv: the text has a zero byte;.*its encoding in the reading options$/,
    Buffer.from("text\ncod", "utf16le"),
  ],
  ["doubt.csv", "to keep each whole, in the reading options", "text,labels\na,11 12\nb,12 13\nc,11 13\n"],
  ["quote.csv", "line 2: a quoted cell is not closed", 'text,labels\n"cod,fish\n'],
  ["field.jsonl", 'no row has the field "text"; name it in the reading options', '{"body":"cod"}'],
  ["cut.jsonl", "line 2: the line is not one whole JSON object", '{"text":"cod"}\n{"text":"c'],
  ["deep.jsonl", "nests deeper than the limit of 64 levels", `{"text":"cod","x":${"[".repeat(64)}1${"]".repeat(64)}}`],
  ["deep.html", "nests deeper than the limit of 2048 levels", "<div>".repeat(100_000)],
  ["long.csv", "more than the limit of 250,000 rows", `text\n${"a\n".repeat(250_001)}`],
  ["long.jsonl", "more than the limit of 250,000 rows", '{"text":"a"}\n'.repeat(250_001)],
  ["huge.txt", "larger than the limit of 32 MiB", new Uint8Array(2 ** 25 + 1).fill(32)],
  ["old.doc", "an old Word .doc cannot be read; save it as .docx or PDF", Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["rich.doc", "an RTF file cannot be read", "{\\rtf1 cod}"],
  ["scan.JPG", "is not an image", "cod"],
  ["scan", "is a scan", Buffer.from("89504e470d0a1a0a", "hex")],
  ["sheet.xlsx", "is damaged", "PK\x03\x04"],
  ["acts.jsonl.xz", "unpack it first", "cod"],
])("%s is refused by name: %s", async (name, cause, contents) => {
  const refusal = read(name, contents);
  await expect(refusal).rejects.toThrow(`${name}: `);
  await expect(refusal).rejects.toThrow(cause);
});

test("a text with tabs but no table's header is one document, and Annif's file beside it gives its labels", async () => {
  const subjects = new File(["<http://example.org/7>\tfish\n"], "1.tsv");
  expect((await read("1.txt", "1.\tText\n2.\tcod", { subjects })).documents).toEqual([
    { id: "1.txt", text: "1.\tText\n2.\tcod", labels: ["http://example.org/7"] },
  ]);
});

test("folders give labels, and cells are written, by the command line's rules", async () => {
  const paths = ["Impôts/Zyxwell/1.pdf".normalize("NFD"), "loose.pdf"];
  expect(await folderLabels(paths)).toEqual([["Impôts"], []]);
  expect(await folderLabels(paths, { subfolders: true })).toEqual([["Impôts", "Impôts › Zyxwell"], []]);
  expect(await writeCsv([["＝1", "a;b"], ["c"]], { separator: ";" })).toBe(`'＝1;"a;b"\r\nc\r\n`);
});

test("a Blob is refused, since it has no name", async () => {
  await expect(readDocuments(new Blob(["cod"]) as File)).rejects.toThrow("a File is needed");
});
