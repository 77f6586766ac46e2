import type { FileReading } from "#wasm/readers";
import { proxy } from "comlink";
import { naming } from "../naming.js";
import { respelled, settingsOf } from "../options.js";
import type { FileResult, Part, ReadOptions } from "../read-types.js";
import { pdfiumWasm, unpackedOcr } from "./large-files.js";
import { bytesOf, bytesOfList, textWorker, withText } from "./text-reader.js";

const withDocuments = textWorker("document reader");
const withOcr = textWorker("reader of scans");

type Options = ReadOptions & Partial<Pick<Part, "allowance">>;

/** Reads one file, and leaves the files inside it to the caller. Only a cancel or a wrong call rejects. */
export async function readFile(file: File, options: Options = {}): Promise<FileResult> {
  if (!(file instanceof Blob) || typeof file.name !== "string") throw new TypeError("a File is needed, with its name");
  const { signal, subjects, encoding, ocr } = options;
  try {
    let reading = await readInWorker(file, options, false);
    if (reading.need === "ocr" && ocr) reading = await readInWorker(file, options, true);
    const labels =
      subjects &&
      (await naming(subjects.name, () =>
        withText(signal, async (service) => service.readSubjects(await bytesOfList(subjects), encoding)),
      ));
    return resultOf(reading, file, labels);
  } catch (error) {
    return { documents: [], isTable: false, warnings: [], error: (error as Error).message, parts: [] };
  } finally {
    signal?.throwIfAborted();
  }
}

async function readInWorker(file: File, options: Options, usesOcr: boolean): Promise<FileReading> {
  const { signal, password = "", allowance = [0, 0], timeLimit = 120, onProgress, ocr } = options;
  const { encoding, textField, labelField, labelSeparator, ocrPages } = options;
  const chosen = {
    encoding,
    textField,
    labelField,
    labelSeparator,
    ocrPages,
    timeLimit,
    ocr: Array.isArray(ocr) ? ocr.join() : "",
  };
  const request = { name: file.name.toWellFormed(), settings: settingsOf(chosen), password, allowance };
  const outcome = await (usesOcr ? withOcr : withDocuments)(signal, async (service, stop) => {
    const lacksPdfium = await service.lacksPdfium(request.name, await bytesOf(file.slice(0, 1024)), file.size);
    if (lacksPdfium instanceof Error) return lacksPdfium;
    if (lacksPdfium) await service.startPdfium(await pdfiumWasm(signal));
    if (usesOcr && !(await service.hasOcr())) await service.startOcr(await unpackedOcr(options));
    const bytes = await bytesOf(file);
    const watch = new Watchdog(timeLimit, () => {
      stop(new Error(`the reader got no further in the limit of ${timeLimit} seconds`));
    });
    const report = (done: number, total: number, isOcr: boolean) => {
      if (watch.feed() && !signal?.aborted) onProgress?.({ stage: isOcr ? "ocr" : "pages", done, total });
    };
    signal?.addEventListener("abort", watch.end);
    try {
      return await service.readFile(bytes, request, proxy(report));
    } finally {
      watch.end();
      signal?.removeEventListener("abort", watch.end);
    }
  });
  if (outcome instanceof Error) throw outcome;
  return outcome;
}

class Watchdog {
  readonly #milliseconds: number;
  readonly #bark: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  #hasEnded = false;

  constructor(seconds: number, bark: () => void) {
    [this.#milliseconds, this.#bark] = [seconds * 1000, bark];
    this.feed();
  }

  /** False once it has ended: progress has a channel of its own, and can arrive late. */
  feed(): boolean {
    clearTimeout(this.#timer);
    if (this.#hasEnded) return false;
    this.#timer = setTimeout(this.#bark, this.#milliseconds);
    // The worker keeps Node alive, and a crashed one must not leave this to.
    if (typeof this.#timer === "object") this.#timer.unref();
    return true;
  }

  readonly end = () => {
    this.#hasEnded = true;
    clearTimeout(this.#timer);
  };
}

/** The page has fields for these options, and no names. */
const worded = (message: string) =>
  respelled(
    message
      .replace(/with ⟨(text-field|label-field|label-separator)⟩$/, "in the reading options")
      .replace(/give its password with ⟨password⟩$/, "its password is needed"),
  );

function resultOf(
  { text, pages, rows, error, need, warnings, gaps = [], scans, parts }: FileReading,
  file: File,
  labels?: string[],
): FileResult {
  const whole =
    text === undefined || error
      ? []
      : [{ id: file.name, text, ...(pages && { pages }), ...(scans.scans > 0 && { scans }) }];
  return {
    documents: (rows ?? whole).map((document) => (labels ? { ...document, labels } : document)),
    isTable: rows !== undefined,
    warnings: warnings.map(worded),
    ...(rows && gaps.length > 0 && { gaps: gaps.map(worded) }),
    ...(error && { error: worded(error) }),
    ...(need && { need }),
    parts: parts.map(({ bytes, ...part }) => {
      const name = part.name.slice(part.name.lastIndexOf("/") + 1);
      return { ...part, ...(bytes && { file: new File([bytes], name, { lastModified: file.lastModified }) }) };
    }),
  };
}
