import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** @typedef {{ id: string, text: string, labels: string[], directory?: string[] }} Row */

/**
 * @param {string} corpora The folder of corpora.
 * @param {string[]} splits Such as `eurlex57k/dev`.
 * @returns {Row[]}
 */
export function readSplits(corpora, ...splits) {
  const files = splits.map((split) => join(corpora, `${split}.jsonl.xz`));
  return execFileSync("xz", ["--decompress", "--stdout", ...files], { encoding: "utf8", maxBuffer: 2 ** 29 })
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** @param {Row[]} rows */
export const jsonLines = (rows) =>
  rows.map(({ id, text, labels }) => `${JSON.stringify({ id, text, labels })}\n`).join("");

/**
 * The rows under their directory codes, without those whose ids are in `barred`.
 * @param {Row[]} rows
 * @param {Row[]} barred
 */
export function byDirectory(rows, barred) {
  const ids = new Set(barred.map(({ id }) => id));
  return rows.flatMap((row) => (ids.has(row.id) || !row.directory?.length ? [] : { ...row, labels: row.directory }));
}
