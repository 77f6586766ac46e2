// PDFium and OCR, as the calling thread fetches them for a worker, which makes no request of its own.
import pdfium from "@embedpdf/pdfium/pdfium.wasm?packed";
import deu from "@tesseract.js-data/deu/4.0.0_best_int/deu.traineddata.gz?packed";
import ell from "@tesseract.js-data/ell/4.0.0_best_int/ell.traineddata.gz?packed";
import eng from "@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz?packed";
import fra from "@tesseract.js-data/fra/4.0.0_best_int/fra.traineddata.gz?packed";
import nld from "@tesseract.js-data/nld/4.0.0_best_int/nld.traineddata.gz?packed";
import engine from "tesseract.js-core/tesseract-core-simd-lstm.wasm?packed";
import { fetchPacked, gunzip, type Fetching } from "../packed.js";
import type { DownloadOptions } from "../types.js";
import type { OcrFiles } from "./tesseract.js";

const languages = { eng, ell, fra, deu, nld };
const ocrFiles = [engine, ...Object.values(languages)];

/** What OCR downloads. All its languages come together, so that the requests tell nothing of the documents' own. */
export const ocrBytes: number = ocrFiles.reduce((sum, { bytes }) => sum + bytes, 0);

/** They are the same for everyone, and are kept so that a later scan needs no connection. */
const fetched = new Map<string, Blob>();

async function unpacked({ url }: { url: string }, fetching: Fetching): Promise<Uint8Array<ArrayBuffer>> {
  const file = fetched.get(url) ?? (await fetchPacked(url, fetching));
  const bytes = await gunzip(file, url);
  fetched.set(url, file);
  return bytes;
}

export const pdfiumWasm = (signal?: AbortSignal) => unpacked(pdfium, { signal });

/** Fetches OCR now, and not when the first scan is met. */
export async function fetchOcr({ onProgress, ...fetching }: Fetching & DownloadOptions = {}): Promise<void> {
  let loaded = 0;
  for (const file of ocrFiles) {
    if (!fetched.has(file.url)) await unpacked(file, fetching);
    onProgress?.({ loaded: (loaded += file.bytes), total: ocrBytes });
  }
}

export async function unpackedOcr(fetching: Fetching): Promise<OcrFiles> {
  const files: OcrFiles = { wasm: await unpacked(engine, fetching), languages: {} };
  for (const [code, file] of Object.entries(languages)) files.languages[code] = await unpacked(file, fetching);
  return files;
}
