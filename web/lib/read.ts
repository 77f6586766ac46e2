import { readFile } from "./documents/read-file.js";
import { bytesOfList, withText } from "./documents/text-reader.js";
import { naming } from "./naming.js";
import type { FileResult, Part, ReadOptions, ReadResult } from "./read-types.js";
import type { ReadTopic } from "./types.js";

export { writeAnnif, writeDublinCore } from "./catalogues.js";
export { fetchOcr, ocrBytes } from "./documents/large-files.js";
export { readFile };
export { readSources } from "./documents/sources.js";
export type { Source } from "./find-types.js";
export { writeSortedZip, writeXlsx } from "./folders.js";
export type { FileResult, Need, Part, ReadDocument, ReadOptions, ReadResult, Scans } from "./read-types.js";
export type { CatalogueRecord, ReadTopic, SortedFile, Topic, TopicSource, ZipOptions } from "./types.js";

/** Reads a file and all the files inside it. A table with a column of texts gives a document for each row. */
export async function readDocuments(file: File, options: ReadOptions = {}): Promise<ReadResult> {
  const result: ReadResult = { documents: [], warnings: [] };
  const gather = async (id: string, read: FileResult, parent?: string) => {
    const { documents, isTable, warnings, error, need, parts } = read;
    for (const document of documents) {
      if (parent === undefined) result.documents.push(document);
      else
        result.documents.push({
          ...document,
          ...(isTable ? { id: `${id}/${document.id}`, parent: id } : { id, parent }),
        });
    }
    result.warnings.push(...[...warnings, ...(error ? [error] : [])].map((warning) => `${id}: ${warning}`));
    if (error) (result.failures ??= []).push({ id, error, ...(need && { need }) });
    for (const part of parts) await gather(`${id}/${part.name}`, await readPart(part, options), id);
  };
  const outer = await readFile(file, options);
  if (outer.error && outer.parts.length === 0) {
    throw Object.assign(new Error(`${file.name}: ${outer.error}`), outer.need && { need: outer.need });
  }
  await gather(file.name, outer);
  return result;
}

async function readPart({ file, error, allowance }: Part, options: ReadOptions): Promise<FileResult> {
  if (!file) return { documents: [], isTable: false, warnings: [], error, parts: [] };
  return readFile(file, { ...options, subjects: undefined, allowance });
}

/** What `--labels` takes: a list of names, a table, Annif's subjects, or SKOS as Turtle or RDF/XML. */
export function readTopics(file: File, { signal, encoding }: ReadOptions = {}): Promise<ReadTopic[]> {
  return naming(file.name, () =>
    withText(signal, async (service) => service.readTopics(await bytesOfList(file), file.name, encoding)),
  );
}

/**
 * The labels of the documents at these paths, as `pandect train` gives them. A path starts in the folder that holds
 * one folder for each label. Folders deeper down usually name clients, so they make a chain only with `subfolders`.
 */
export function folderLabels(paths: string[], { subfolders = false } = {}): Promise<string[][]> {
  // macOS decomposes the accents in names, and would make two labels of one.
  const composed = paths.map((path) => path.normalize("NFC"));
  return withText(undefined, (service) => service.folderLabels(composed, subfolders));
}

/**
 * In Annif's folders, a ".tsv" or ".key" file gives the labels of the text beside it. This finds those among the paths,
 * as pairs of a document and its file for `subjects`. Of two pairs for one document, the later counts.
 */
export function subjectFiles(paths: string[]): Promise<[document: string, subjects: string][]> {
  return withText(undefined, (service) => service.subjectFiles(paths));
}

/** CSV as `pandect predict` writes it, in which no cell runs as a formula. Each row ends with CR LF. */
export async function writeCsv(table: string[][], { separator = "," }: { separator?: "," | ";" } = {}) {
  const rows = await withText(undefined, (service) => service.csvRows(table, separator));
  return rows.map((row) => `${row}\r\n`).join("");
}
