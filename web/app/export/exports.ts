import type { Topic } from "pandect";
import { writeCsv } from "pandect/read";
import { statusNames, type Row } from "../batch/rows.js";
import { saveFile } from "../files/save.js";
import { messageOf, sentence } from "../format.js";
import { announce } from "../notices.js";
import { codeAtHand } from "../offline/offline.js";
import { has } from "../review/verdicts.js";

const ids = (topics: Topic[]) => topics.map(({ id }) => id);

type Naming = (topic: Topic) => Topic;

function sheetOf(rows: Row[], named: Naming): string[][] {
  const names = (topics: Topic[]) => topics.map((topic) => named(topic).name).join(" | ");
  const header = ["id", "file", "labels", "names", "confidence", "status", "added", "rejected", "note"];
  const lines = rows.map(({ name, table, topics, confidence, status, review, notes }) => [
    name,
    table,
    ids(topics).join("|"),
    names(topics),
    // A whole percentage reads the same under every decimal mark.
    confidence ? `${Math.round(confidence * 100)}%` : "",
    statusNames[status],
    names(review?.accepted.filter((topic) => !has(review.proposed, topic)) ?? []),
    names(review?.rejected ?? []),
    notes.map(sentence).join(" "),
  ]);
  return [header, ...lines];
}

/** A corpus for `pandect train`. A document with no answer yet, or a file that failed, has no row. */
function jsonLines(rows: Row[], named: Naming): Blob {
  const lines = rows
    .filter(({ status }) => status === "open" || status === "reviewed")
    .map(({ name, table, text = "", topics, review }) => {
      const names = topics.map((topic) => named(topic).name);
      const row = { id: name, file: table || undefined, labels: ids(topics), names, reviewed: Boolean(review) };
      // Half of a surrogate pair is not UTF-8, and the command line would refuse the line.
      return `${JSON.stringify({ ...row, text: text.toWellFormed() })}\n`;
    });
  return new Blob(lines, { type: "application/jsonl" });
}

/** Excel reads UTF-8 only after a byte order mark, and splits on semicolons wherever the decimal mark is a comma. */
async function csvFile(rows: Row[], named: Naming): Promise<Blob> {
  const table = sheetOf(rows, named);
  const separator = (0.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
  await codeAtHand;
  return new Blob(["\uFEFF", await writeCsv(table, { separator })], { type: "text/csv" });
}

const formats = { csv: csvFile, jsonl: jsonLines };

export async function exportRows(rows: Row[], format: keyof typeof formats, named: Naming = (topic) => topic) {
  try {
    saveFile(`pandect-topics.${format}`, await formats[format](rows, named));
  } catch (error) {
    announce("Nothing was exported", sentence(messageOf(error)));
  }
}
