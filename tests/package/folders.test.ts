import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readTopics, writeSortedZip, writeXlsx, type SortedFile } from "pandect/read";
import { expect, test } from "vitest";
import { madeUp } from "../cli/made-up.js";
import { root } from "./models.js";
import { sheetRows, zipContents } from "./sheets.js";

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

test("a sheet's cells stay the text that they were", async () => {
  const rows = [
    ["id", "note"],
    ["07", "=SUM(A1)"],
    ["1e5", "<b> & ; ,\t“Δίκαιο”\nnext"],
  ];
  expect(await sheetRows(await bytesOf(await writeXlsx(rows)))).toEqual(rows);
});

test("whatever the names, each file gets a place of its own that Windows allows, inside the zip", async () => {
  const { below } = madeUp(1);
  const pieces = [
    "a",
    "A",
    "..",
    "/",
    "\\",
    ".",
    " ",
    "con",
    "NUL",
    "é",
    "e\u0301",
    ":",
    "\u202E",
    "\0",
    " (2)",
    "x".repeat(200),
  ];
  const name = () => Array.from({ length: below(5) }, () => pieces[below(pieces.length)]).join("");
  const labels = Array.from({ length: 12 }, (_, id) => ({ id: `${id}`, name: name() }));
  const documents = Array.from({ length: 400 }, (_, at): SortedFile => {
    return {
      path: name(),
      file: new Blob([`${at}`]),
      outcome: at % 9 ? "filed" : "unsure",
      labels: [labels[below(12)]],
    };
  });
  const files = await zipContents(await bytesOf((await writeSortedZip(documents)).zip));
  expect(
    Object.values(files)
      .map(Number)
      .sort((a, b) => a - b),
  ).toEqual(documents.map((_, at) => at));
  expect(new Set(Object.keys(files).map((path) => path.normalize().toLowerCase())).size).toBe(400);
  for (const parts of Object.keys(files).map((path) => path.split("/"))) {
    expect(parts).toHaveLength(2);
    for (const part of parts) expect(part).not.toMatch(/^$|^\.|[. ]$|[<>:"\\|?*\0\u202E]|^(con|nul) *(\.|$)|.{150}/i);
  }
});

test("a large file is whole, one with two labels is under both, and a missing one is told", async () => {
  const large = Buffer.from(Array.from({ length: 9e6 }, (_, at) => at % 251));
  const labels = ["A", "B"].map((id) => ({ id, name: id }));
  const { zip, lost } = await writeSortedZip(
    [
      { path: "gone.txt", outcome: "unsure" },
      { path: "in/large.bin", file: new Blob([large]), outcome: "filed", labels },
    ],
    { index: (places) => [["place"], ...places.map((own) => [own.join()])] },
  );
  const files = await zipContents(await bytesOf(zip));
  expect([lost, files["A/large.bin"].equals(large), files["B/large.bin"].equals(large)]).toEqual([[0], true, true]);
  expect(await sheetRows(files["index.xlsx"])).toEqual([["place"], [], ["A/large.bin,B/large.bin"]]);
});

test("a scheme reads alike as a table, as Turtle and as RDF/XML", async () => {
  const skos = "http://www.w3.org/2004/02/skos/core#";
  const files = {
    "ours.csv":
      "Our scheme\nid;Name;Parent;Description;Synonyms;URI\nlaw;Law;;;;http://example.org/law\nrent;Leases & rent;law;Of flats;tenancy;http://example.org/rent",
    "ours.ttl": `@base <http://example.org/> . @prefix s: <${skos}> . <law> s:prefLabel "Law" .
      <rent> s:prefLabel "Leases & rent"@en; s:broader <law>; s:definition "Of flats"; s:altLabel "tenancy" .`,
    "ours.rdf": `<?xml version="1.0"?><!DOCTYPE r:RDF [<!ENTITY s "${skos}">]>
      <r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="&s;" xml:base="http://example.org/">
      <Concept r:about="law"><prefLabel>Law</prefLabel></Concept>
      <Concept r:about="rent" xml:lang="en"><prefLabel>Leases &amp; rent</prefLabel><broader r:resource="law"/>
      <definition>Of flats</definition><altLabel>tenancy</altLabel></Concept></r:RDF>`,
  };
  for (const [name, text] of Object.entries(files)) {
    expect(await readTopics(new File([text], name)), name).toEqual([
      { id: "law", name: "Law", parent: "", description: "", synonyms: [], uri: "http://example.org/law" },
      {
        id: "rent",
        name: "Leases & rent",
        parent: "law",
        description: "Of flats",
        synonyms: ["tenancy"],
        uri: "http://example.org/rent",
      },
    ]);
  }
  await expect(readTopics(new File([files["ours.rdf"].slice(0, -20)], "cut.rdf"))).rejects.toThrow("cut.rdf: the XML");
  const model = readFileSync(join(root, "tests/fixtures/format-1/svm.pandect"));
  await expect(readTopics(new File([model], "ours.pandect"))).rejects.toThrow("this is a model");
});
