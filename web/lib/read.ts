import { transfer } from "comlink";
import wasmUrl from "../../build/wasm/readers.wasm?url&no-inline";
import { readWasm } from "./bytes.js";
import type { DocxService } from "./documents/docx.worker.js";
import { formatOf, type Format } from "./documents/format.js";
import { checkFileSize } from "./documents/limits.js";
import type { PdfService } from "./documents/pdf.worker.js";
import { Reader } from "./documents/reader.js";
import type { TableOptions, TextService } from "./documents/text.worker.js";
import type { Hosted } from "./host.js";
import { naming } from "./naming.js";
import type { ReadOptions, ReadResult } from "./types.js";

export type { ReadDocument, ReadOptions, ReadResult } from "./types.js";

const pdf = new Reader<PdfService>("PDF reader", () => import("./documents/pdf.worker.js?script"));
const docx = new Reader<DocxService>("Word reader", () => import("./documents/docx.worker.js?script"));
const text = new Reader<TextService>("text reader", () => import("./documents/text.worker.js?script"));

/** A table's header lies within this many characters of its start. */
const openingLength = 2 ** 16;

/** Reads a PDF, Word, HTML or text file as one document, and a table or JSON as one for each row. */
export async function readDocuments(file: File, options: ReadOptions = {}): Promise<ReadResult> {
  if (!(file instanceof Blob) || typeof file.name !== "string") throw new TypeError("a File is needed, with its name");
  const { signal, subjects, ...tableOptions } = options;
  try {
    const { documents, warnings } = await naming(file.name, async () => {
      const format = formatOf(file.name, await bytesOf(file.slice(0, 1024)));
      checkFileSize(file.size, format);
      return readAs(format, file, tableOptions, signal);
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

/**
 * The labels of the documents at these paths, as `pandect train` gives them. A path starts in the folder that holds
 * one folder for each label. Folders deeper down usually name clients, so they make a chain only with `subfolders`.
 */
export function folderLabels(paths: string[], { subfolders = false } = {}): Promise<string[][]> {
  // macOS decomposes the accents in names, and would make two labels of one.
  const composed = paths.map((path) => path.normalize("NFC"));
  return text.run(undefined, async (service) => {
    await start(service);
    return service.folderLabels(composed, subfolders);
  });
}

/** CSV as `pandect predict` writes it, in which no cell runs as a formula. Each row ends with CR LF. */
export async function writeCsv(table: string[][], { separator = "," }: { separator?: "," | ";" } = {}) {
  const rows = await text.run(undefined, async (service) => {
    await start(service);
    return service.csvRows(table, separator);
  });
  return rows.map((row) => `${row}\r\n`).join("");
}

async function readAs(format: Format, file: File, options: TableOptions, signal?: AbortSignal): Promise<ReadResult> {
  const one = (content: string, warnings: string[] = []) => ({
    documents: [{ id: file.name, text: content }],
    warnings,
  });
  if (format === "pdf" || format === "docx") {
    const reader: Reader<PdfService | DocxService> = format === "pdf" ? pdf : docx;
    const found = await reader.run(signal, async (service) => service.read(await bytesOf(file)));
    return one(found.text, found.warnings);
  }
  return text.run(signal, async (service) => {
    if (format === "text") {
      const content = await service.readPlain(await bytesOf(file), options.encoding);
      // Excel saves a sheet as "Unicode Text" with tabs, under the extension of a document.
      const opening = content.slice(0, openingLength);
      if (!opening.includes("\t")) return one(content);
      await start(service, signal);
      if (!(await service.isTable(opening, options))) return one(content);
    }
    await start(service, signal);
    if (format === "html") return one(await service.readHtml(await bytesOf(file), options.encoding));
    return service.readTable(await bytesOf(file), file.name, options);
  });
}

function readSubjects(file: File, { signal, encoding }: ReadOptions): Promise<string[]> {
  checkFileSize(file.size, "text");
  return text.run(signal, async (service) => {
    await start(service, signal);
    return service.readSubjects(await bytesOf(file), encoding);
  });
}

async function start(service: Hosted<TextService>, signal?: AbortSignal): Promise<void> {
  if (!(await service.hasStarted())) await service.start(await readWasm(wasmUrl, signal));
}

/** They are marked to be moved to a worker, not copied. */
async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const buffer = await blob.arrayBuffer().catch((cause: unknown) => {
    throw new Error("the file cannot be read; it may be a folder, or have been moved or changed", { cause });
  });
  return transfer(new Uint8Array(buffer), [buffer]);
}
