import { transfer } from "comlink";
import wasmUrl from "../../build/wasm/readers.wasm?url&no-inline";
import { readWasm } from "./bytes.js";
import type { DocxService } from "./documents/docx.worker.js";
import { formatOf, type Format } from "./documents/format.js";
import { checkFileSize } from "./documents/limits.js";
import type { PdfService } from "./documents/pdf.worker.js";
import { Reader } from "./documents/reader.js";
import type { TextService } from "./documents/text.worker.js";
import { naming } from "./naming.js";
import type { ReadOptions, ReadResult } from "./types.js";

export type { ReadDocument, ReadOptions, ReadResult } from "./types.js";

const pdf = new Reader<PdfService>("PDF reader", () => import("./documents/pdf.worker.js?script"));
const docx = new Reader<DocxService>("Word reader", () => import("./documents/docx.worker.js?script"));
const text = new Reader<TextService>("text reader", () => import("./documents/text.worker.js?script"));

/** Reads a PDF, Word, HTML or text file as one document, and CSV, TSV or JSON Lines as one for each row. */
export async function readDocuments(file: File, options: ReadOptions = {}): Promise<ReadResult> {
  if (!(file instanceof Blob) || typeof file.name !== "string") throw new TypeError("a File is needed, with its name");
  try {
    const { documents, warnings } = await naming(file.name, async () => {
      const format = formatOf(file.name, await bytesOf(file.slice(0, 1024)));
      checkFileSize(file.size, format);
      return readAs(format, file, options);
    });
    return { documents, warnings: warnings.map((warning) => `${file.name}: ${warning}`) };
  } finally {
    options.signal?.throwIfAborted();
  }
}

async function readAs(format: Format, file: File, { signal, ...options }: ReadOptions): Promise<ReadResult> {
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
    if (format === "text") return one(await service.readPlain(await bytesOf(file), options.encoding));
    if (!(await service.hasStarted())) await service.start(await readWasm(wasmUrl, signal));
    if (format === "html") return one(await service.readHtml(await bytesOf(file), options.encoding));
    return service.readTable(await bytesOf(file), file.name, options);
  });
}

/** They are marked to be moved to a worker, not copied. */
async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const buffer = await blob.arrayBuffer().catch((cause: unknown) => {
    throw new Error("the file cannot be read; it may be a folder, or have been moved or changed", { cause });
  });
  return transfer(new Uint8Array(buffer), [buffer]);
}
