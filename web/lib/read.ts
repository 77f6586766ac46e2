import type { FileKind } from "#wasm/readers";
import type { DocxService } from "./documents/docx.worker.js";
import { checkFileSize } from "./documents/limits.js";
import type { PdfService } from "./documents/pdf.worker.js";
import { Reader } from "./documents/reader.js";
import { bytesOf, withText } from "./documents/text-reader.js";
import type { TableOptions } from "./documents/text.worker.js";
import { naming } from "./naming.js";
import type { ReadOptions, ReadResult, TopicSource } from "./types.js";

export { writeSortedZip, writeXlsx } from "./folders.js";
export type { ReadDocument, ReadOptions, ReadResult, SortedFile, Topic, TopicSource, ZipOptions } from "./types.js";

const pdf = new Reader<PdfService>("PDF reader", () => import("./documents/pdf.worker.js?script"));
const docx = new Reader<DocxService>("Word reader", () => import("./documents/docx.worker.js?script"));

/** A table's header lies within this many characters of its start. */
const openingLength = 2 ** 16;

/** Reads a PDF, Word, HTML or text file as one document, and a table or JSON as one for each row. */
export async function readDocuments(file: File, options: ReadOptions = {}): Promise<ReadResult> {
  if (!(file instanceof Blob) || typeof file.name !== "string") throw new TypeError("a File is needed, with its name");
  const { signal, subjects, ...tableOptions } = options;
  try {
    const { documents, warnings } = await naming(file.name, async () => {
      const opening = await bytesOf(file.slice(0, 1024));
      const kind = await withText<FileKind | Error>(signal, (service) => service.kindOf(file.name, opening));
      if (typeof kind !== "string") throw kind;
      checkFileSize(file.size, kind);
      return readAs(kind, file, tableOptions, signal);
    });
    const labels = subjects && (await naming(subjects.name, () => readSubjects(subjects, options)));
    return {
      documents: labels ? documents.map((document) => ({ ...document, labels })) : documents,
      warnings: warnings.map((warning) => `${file.name}: ${warning}`),
    };
  } finally {
    signal?.throwIfAborted();
  }
}

/** What `--labels` takes: a list of names, a table, Annif's subjects, or SKOS as Turtle or RDF/XML. */
export function readTopics(file: File, { signal, encoding }: ReadOptions = {}): Promise<Required<TopicSource>[]> {
  return naming(file.name, () => {
    checkFileSize(file.size, "text");
    return withText(signal, async (service) => service.readTopics(await bytesOf(file), file.name, encoding));
  });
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

async function readAs(kind: FileKind, file: File, options: TableOptions, signal?: AbortSignal): Promise<ReadResult> {
  const one = (content: string, warnings: string[] = []) => ({
    documents: [{ id: file.name, text: content }],
    warnings,
  });
  if (kind === "pdf" || kind === "docx") {
    const reader: Reader<PdfService | DocxService> = kind === "pdf" ? pdf : docx;
    const found = await reader.run(signal, async (service) => service.read(await bytesOf(file)));
    return one(found.text, found.warnings);
  }
  return withText(signal, async (service) => {
    if (kind === "text") {
      const content = await service.readPlain(await bytesOf(file), options.encoding);
      // Excel saves a sheet as "Unicode Text" with tabs, under the extension of a document.
      const opening = content.slice(0, openingLength);
      if (!opening.includes("\t") || !(await service.isTable(opening, options))) return one(content);
    }
    if (kind === "html") return one(await service.readHtml(await bytesOf(file), options.encoding));
    return service.readTable(await bytesOf(file), file.name, options);
  });
}

function readSubjects(file: File, { signal, encoding }: ReadOptions): Promise<string[]> {
  checkFileSize(file.size, "text");
  return withText(signal, async (service) => service.readSubjects(await bytesOf(file), encoding));
}
