import type { Settings } from "#wasm";
import type { Allowance, FileReading, Libraries, Readers } from "#wasm/readers";
import { releaseProxy, transfer, type Remote } from "comlink";
import type { Runtime } from "../runtime.js";
import { decode } from "./decode.js";
import { htmlTokens } from "./html-tokens.js";
import { parseOutlook } from "./outlook.js";
import { PdfiumModule } from "./pdfium.js";
import { Tesseract, type OcrFiles } from "./tesseract.js";

export interface Request {
  name: string;
  settings: Settings;
  password: string;
  allowance: Allowance;
}

type Report = Libraries["reportProgress"];

/** A refusal is returned, since one that is thrown costs a new worker, and cannot be caught in C++. */
function orRefusal<Result>(work: () => Result): Result | Error {
  try {
    return work();
  } catch (refusal) {
    return refusal as Error;
  }
}

/** The part of the worker that reads files: it lends the core the libraries that exist only in JavaScript. */
export function fileService(started: () => Runtime<Readers>) {
  let pdfium: PdfiumModule | undefined;
  let tesseract: Tesseract | undefined;

  const librariesFor = (report: Report): Libraries => ({
    decode: (bytes, encoding) => orRefusal(() => new TextEncoder().encode(decode(bytes, encoding))),
    htmlTokens,
    parseOutlook: (bytes) => orRefusal(() => parseOutlook(bytes)),
    pdfium,
    ocrLanguages: tesseract?.languages ?? [],
    recognise: (...picture) => tesseract?.recognise(...picture) ?? new Error("OCR has not started"),
    limitMemory: (bytes) => pdfium?.limitMemory(bytes),
    reportProgress(...progress) {
      report(...progress);
    },
  });

  return {
    lacksPdfium: (name: string, opening: Uint8Array, size: number): boolean | Error =>
      orRefusal(
        () => started().withCopy(opening, (module, buffer) => module.needsPdfium(name, buffer, size)) && !pdfium,
      ),

    async startPdfium(wasm: Uint8Array<ArrayBuffer>): Promise<void> {
      pdfium = await PdfiumModule.start(
        wasm,
        started().call((module) => module),
      );
    },

    hasOcr: () => tesseract !== undefined,

    async startOcr(files: OcrFiles): Promise<void> {
      tesseract = await Tesseract.start(files);
    },

    readFile(bytes: Uint8Array, { name, settings, password, allowance }: Request, report: Report): FileReading {
      const crashRefusal = started().call((module) => module.crashRefusal());
      try {
        const reading = started().withCopy(bytes, (module, buffer) =>
          module.readFile(buffer, name, settings, password, allowance, librariesFor(report)),
        );
        return transfer(
          reading,
          reading.parts.flatMap((part) => part.bytes?.buffer ?? []),
        );
      } catch (cause) {
        throw pdfium?.hasFailed || cause instanceof RangeError ? new Error(crashRefusal, { cause }) : cause;
      } finally {
        (report as Remote<Report>)[releaseProxy]();
      }
    },
  };
}
