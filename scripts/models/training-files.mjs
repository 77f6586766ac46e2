// Derives from the corpora the two files that the shipped models' cards name beside them.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { byDirectory, jsonLines, readSplits } from "../corpora.mjs";

const [corpora = "", out = ""] = process.argv.slice(2);
if (!out) throw new Error("Usage: node scripts/models/training-files.mjs CORPORA_FOLDER OUTPUT_FOLDER");

/**
 * The rows under a table's header.
 * @param {string} name
 */
function readTable(name) {
  const path = join(corpora, name);
  const file = name.endsWith(".xz") ? execFileSync("xz", ["-dc", path], { maxBuffer: 2 ** 28 }) : readFileSync(path);
  return file
    .toString()
    .split("\n")
    .slice(1)
    .flatMap((line) => (line ? [line.split("\t")] : []));
}

/**
 * For each id, the last cells of its rows whose second cell is `kind`.
 * @param {string} name
 * @param {string} kind
 */
function cellsById(name, kind) {
  /** @type {Map<string, string[]>} */
  const cells = new Map();
  for (const [id = "", own, cell = ""] of readTable(name)) {
    if (own === kind) cells.set(id, [...(cells.get(id) ?? []), cell]);
  }
  return cells;
}

function eurovocLabels() {
  const synonyms = cellsById("eurovoc/synonyms.tsv.xz", "en");
  const rows = readTable("eurlex57k/labels.tsv").map(([id = "", ...cells]) => {
    // The ids of domains and microthesauri are notations, from which no URI follows.
    const uri = /^(D|MT)\d/.test(id) ? "" : `http://eurovoc.europa.eu/${id}`;
    return [id, ...cells, uri, `"${(synonyms.get(id) ?? []).join("|").replaceAll('"', '""')}|"`];
  });
  return [["id", "name", "parent", "name_el", "uri", "synonyms"], ...rows].map((row) => `${row.join("\t")}\n`).join("");
}

const heldOut = readSplits(corpora, "eu-directory/dev", "eu-directory/test");
mkdirSync(out, { recursive: true });
writeFileSync(join(out, "eurovoc-labels.tsv"), eurovocLabels());
writeFileSync(
  join(out, "directory-acts.jsonl"),
  jsonLines(byDirectory(readSplits(corpora, "eu-recent/train"), heldOut)),
);
