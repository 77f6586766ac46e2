// Measures the shipped eurovoc on covers, on its evidence and on texts unlike its own: see docs/accuracy.md.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { jsonLines, readSplits } from "../corpora.mjs";
import { covers } from "./covers.mjs";

/** @typedef {import("../corpora.mjs").Row} Row */

const [corpora = ""] = process.argv.slice(2);
if (!corpora) throw new Error("Usage: node scripts/bench/reading.mjs CORPORA_FOLDER");

/**
 * @param {Row[]} rows
 * @param {string[]} flags
 * @returns {import("pandect").Prediction[]}
 */
function predict(rows, ...flags) {
  const program = join(import.meta.dirname, "../../build/native/pandect");
  const words = ["predict", "--model", "eurovoc", "--data", "-", ...flags];
  return execFileSync(program, words, { input: jsonLines(rows), encoding: "utf8", maxBuffer: 2 ** 29 })
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
/** @param {(number | boolean)[]} values */
const percent = (values) => ((100 * sum(values.map(Number))) / values.length).toFixed(1);

/** @param {Row[]} rows */
function microF1(rows) {
  const assigned = predict(rows).map(({ labels }) => labels.filter((label) => label.assigned));
  const right = sum(assigned.map((own, at) => own.filter(({ id }) => rows[at]?.labels.includes(id)).length));
  const both = sum([...assigned, ...rows.map(({ labels }) => labels)].map(({ length }) => length));
  return ((200 * right) / both).toFixed(1);
}

const titles = readSplits(corpora, "eu-directory/dev");
const acts = {
  "EURLEX57K, every tenth": readSplits(corpora, "eurlex57k/dev").filter((_, at) => at % 10 === 0),
  "eu-recent": readSplits(corpora, "eu-recent/dev"),
  "eu-summarised": readSplits(corpora, "eu-summarised/dev"),
};

function measureCovers() {
  console.log(`Micro-F1 on ${Object.keys(acts).join("; ")}`);
  for (const [name, cover] of Object.entries(covers)) {
    const coverOf = (/** @type {number} */ at) => cover(titles.slice(2 * at, 2 * at + 4).map(({ text }) => text));
    const covered = Object.values(acts).map((rows) =>
      rows.map((row, at) => ({ ...row, text: coverOf(at) + row.text })),
    );
    console.log(name, ...covered.map(microF1));
  }
}

/**
 * @param {string} text
 * @param {[number, number][]} places In code points.
 */
function blanked(text, places) {
  const characters = Array.from(text);
  for (const [start, end] of places) characters.fill(" ", start, end);
  return characters.join("");
}

function measureEvidence() {
  const empty =
    /^([\d\s.,]+|an?|the|of|and|or|to|in|on|at|by|for|from|with|as|is|are|be|no|not|it|this|that|shall|may)$/i;
  const rows = Object.values(acts).flat();
  const topics = predict(rows, "--explain").map(({ labels }) =>
    labels.flatMap(({ id, score, assigned, evidence = [] }) =>
      assigned ? { id, score, best: evidence.slice(0, 3) } : [],
    ),
  );
  const poor = topics.flat().map(({ best }) => best.some(({ text }) => empty.test(text)));
  console.log(`Of ${poor.length} topics, with a number or function word among the best three:`, percent(poor));

  const firsts = rows.flatMap((row, at) => {
    const first = topics[at]?.[0];
    const places = first?.best.flatMap(({ start, end, repeats }) => [
      /** @type {[number, number]} */ ([start, end]),
      ...repeats,
    ]);
    return first && places ? { ...first, row, places } : [];
  });
  // The same stretches a little further on delete as much text, and from the same parts.
  for (const shift of [0, 60]) {
    const cut = firsts.map(({ row, places }) => ({
      ...row,
      text: blanked(
        row.text,
        places.map(([start, end]) => [start + shift, end + shift]),
      ),
    }));
    const falls = predict(cut, "--top", "100").map(({ labels }, at) => {
      return (firsts[at]?.score ?? 0) - (labels.find(({ id }) => id === firsts[at]?.id)?.score ?? 0);
    });
    console.log(`Fall of the best score when ${shift ? "as much other text" : "they"} go:`, percent(falls));
  }
}

function measureWording() {
  /** @param {number} words */
  const extracts = (words) =>
    acts["eu-summarised"].map((row) => ({
      ...row,
      text: row.text
        .split(" ")
        .slice(300, 300 + words)
        .join(" "),
    }));
  const texts = {
    ...acts,
    Titles: titles,
    "40 words of an act": extracts(40),
    "1,500 words of an act": extracts(1500),
    Bills: readSplits(corpora, "us-bills/dev"),
    Contracts: readSplits(corpora, "contracts/dev"),
  };
  console.log("Withheld for unlike wording; assigned a topic");
  for (const [name, rows] of Object.entries(texts)) {
    const answers = predict(rows.filter(({ text }) => text));
    const withheld = answers.map(({ reason = "" }) => reason.includes("unlike"));
    console.log(name, percent(withheld), percent(answers.map(({ labels }) => labels.some((label) => label.assigned))));
  }
}

measureCovers();
measureEvidence();
measureWording();
