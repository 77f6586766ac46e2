// Derives the harder test sets of docs/accuracy.md from the corpora.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { byDirectory, jsonLines, readSplits } from "../corpora.mjs";

/** @typedef {import("../corpora.mjs").Row} Row */

const [corpora = "", out = ""] = process.argv.slice(2);
if (!out) throw new Error("Usage: node scripts/models/hard-sets.mjs CORPORA_FOLDER OUTPUT_FOLDER");

const closeCosine = 0.4;
const word = /\p{L}+/gu;

/** @param {string[]} splits */
const read = (...splits) => readSplits(corpora, ...splits);

/**
 * @param {string} name
 * @param {Row[]} rows
 */
function write(name, rows) {
  writeFileSync(join(out, `${name}.jsonl`), jsonLines(rows));
  console.log(`${name}.jsonl: ${rows.length} documents`);
}

/** @param {Iterable<string>} words */
function count(words) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const each of words) counts.set(each, (counts.get(each) ?? 0) + 1);
  return counts;
}

/**
 * The rows with no close training row, by the cosine of sublinear TF-IDF. This does not use the core's features, so
 * that the set stays the same when they change.
 * @param {Row[]} rows
 * @param {Row[]} training
 */
function withoutNeighbour(rows, training) {
  /** @param {Row} row */
  const wordsOf = (row) => count(row.text.toLowerCase().match(word) ?? []);
  const trained = training.map(wordsOf);
  const documents = count(trained.flatMap((words) => [...words.keys()]));

  /** @param {Map<string, number>} words */
  function unitVector(words) {
    const weights = [...words].map(([each, times]) => {
      const idf = 1 + Math.log((1 + training.length) / (1 + (documents.get(each) ?? 0)));
      return { each, weight: (1 + Math.log(times)) * idf };
    });
    const length = Math.sqrt(weights.reduce((sum, { weight }) => sum + weight ** 2, 0));
    return weights.map(({ each, weight }) => ({ each, weight: weight / length }));
  }

  /** @type {Map<string, Float32Array>} */
  const weightsByWord = new Map();
  rows.forEach((row, at) => {
    for (const { each, weight } of unitVector(wordsOf(row))) {
      const weights = weightsByWord.get(each) ?? new Float32Array(rows.length);
      weights[at] = weight;
      weightsByWord.set(each, weights);
    }
  });

  const close = new Set();
  for (const words of trained) {
    const cosines = new Float32Array(rows.length);
    for (const { each, weight } of unitVector(words)) {
      const weights = weightsByWord.get(each) ?? [];
      for (let at = 0; at < weights.length; ++at) cosines[at] = (cosines[at] ?? 0) + weight * (weights[at] ?? 0);
    }
    cosines.forEach((cosine, at) => cosine >= closeCosine && close.add(at));
  }
  return rows.filter((_, at) => !close.has(at));
}

/**
 * Deletes every word that occurs in any label, whatever its case and accents.
 * @param {Row[]} rows
 * @param {Row[]} training
 */
function withoutLabelWords(rows, training) {
  /** @param {string} text */
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
  const masked = new Set([...training, ...rows].flatMap(({ labels }) => fold(labels.join(" ")).match(word) ?? []));
  return rows.map((row) => ({ ...row, text: row.text.replace(word, (each) => (masked.has(fold(each)) ? "" : each)) }));
}

mkdirSync(out, { recursive: true });
write("recent-distant", withoutNeighbour(read("eu-recent/dev"), read("eurlex57k/train", "eu-recent/train")));
write("recent-directory", byDirectory(read("eu-recent/dev"), read("eu-directory/train", "eu-directory/dev")));
write("decrees-masked", withoutLabelWords(read("greek-decrees/test"), read("greek-decrees/train")));
