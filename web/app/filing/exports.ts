import type { Topic } from "pandect";
import { writeCsv, type CatalogueRecord } from "pandect/read";
import { sentence } from "../../ui/format.js";
import { fullName } from "../workspace/register.js";
import { has } from "../workspace/verdicts.js";
import { originalOf, statusNames, type Row } from "./rows.js";

export type Naming = (topic: Topic) => Topic;

/** What the exports say of a row. An answer that only stands in for the chosen model's is left out. */
function factsOf(row: Row) {
  const { document, label, status, review, verdicts, topics, confidence, notes } = row;
  const isAnswered = status === "open" || status === "reviewed";
  const original = originalOf(row);
  return {
    id: label,
    file: document.table,
    topics: isAnswered ? topics : [],
    confidence: isAnswered ? confidence : undefined,
    status: statusNames[status],
    added: review?.latest.accepted.filter((topic) => !has(review.latest.proposed, topic)) ?? [],
    rejected: review?.latest.rejected ?? [],
    note: (status === "waiting" ? document.notes : notes).map(sentence).join(" "),
    model: isAnswered ? (verdicts?.model ?? "") : "",
    language: row.answer?.prediction?.language ?? "",
    copyOf: original ? fullName(original) : "",
    sha256: document.file?.sha256 ?? "",
  };
}

const ids = (topics: Topic[]) => topics.map(({ id }) => id);

const columns = "id file labels names confidence status added rejected note model copy_of sha256".split(" ");

export function sheetOf(rows: Row[], named: Naming): string[][] {
  const names = (topics: Topic[]) => topics.map((topic) => named(topic).name).join(" | ");
  const facts = rows.map(factsOf);
  const hasUris = facts.some(({ topics }) => topics.some((topic) => named(topic).uri));
  const hasLanguages = facts.some(({ language }) => language);
  /** These come last, and only where there are any, so that the other columns never move. */
  const extras = (uris: string, language: string) => [...(hasUris ? [uris] : []), ...(hasLanguages ? [language] : [])];
  const lines = facts.map((row) => [
    row.id,
    row.file,
    ids(row.topics).join("|"),
    names(row.topics),
    // A whole percentage reads the same under every decimal mark.
    row.confidence ? `${Math.round(row.confidence * 100)}%` : "",
    row.status,
    names(row.added),
    names(row.rejected),
    row.note,
    row.model,
    row.copyOf,
    row.sha256,
    ...extras(row.topics.map((topic) => named(topic).uri ?? "").join("|"), row.language),
  ]);
  return [[...columns, ...extras("uris", "language")], ...lines];
}

export function lineOfTable(path: string): string[] {
  const cells: Record<string, string> = { id: path, note: "Each of its rows is sorted as a text file." };
  return columns.map((column) => cells[column] ?? "");
}

/** Excel reads UTF-8 only after a byte order mark, and splits on semicolons wherever the decimal mark is a comma. */
export async function csvFile(sheet: string[][]): Promise<Blob> {
  const separator = (0.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
  return new Blob(["\uFEFF", await writeCsv(sheet, { separator })], { type: "text/csv" });
}

/** A corpus for `pandect train`, which leaves out the rows that have no text or no labels. */
export function corpusFile(rows: Row[], named: Naming): Blob {
  const lines = rows.map((row) => {
    const { id, file, topics, status, note, model, language, copyOf, sha256 } = factsOf(row);
    const names = topics.map((topic) => named(topic).name);
    const uris = topics.some((topic) => named(topic).uri) && topics.map((topic) => named(topic).uri ?? "");
    const about = Object.entries({ uris, language, file, note, model, copy_of: copyOf, sha256 }).filter(
      ([, value]) => value,
    );
    const line = { id, labels: ids(topics), names, reviewed: row.status === "reviewed", status };
    // Half of a surrogate pair is not UTF-8, and the command line would refuse the line.
    return `${JSON.stringify({ ...line, ...Object.fromEntries(about), text: (row.text ?? "").toWellFormed() })}\n`;
  });
  return new Blob(lines, { type: "application/jsonl" });
}

/** For Annif and Dublin Core. A row that has neither an answer nor a review says nothing of its subjects. */
export function catalogueRecords(rows: Row[], named: Naming): CatalogueRecord[] {
  return rows
    .filter(({ status }) => status === "open" || status === "reviewed")
    .map((row) => ({ id: row.label, text: row.text, labels: row.topics.map(named) }));
}
