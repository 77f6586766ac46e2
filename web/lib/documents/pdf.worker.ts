// With its other half already loaded, pdf.js parses in this worker and starts none of its own.
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { getDocument, Util, VerbosityLevel, type PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { serve } from "../serve.js";
import { checkTextLength } from "./limits.js";
import { linesOf, type Piece } from "./pdf-lines.js";
import { joinPages, type Page } from "./pdf-pages.js";

const mostPages = 10_000;

const service = {
  async read(data: Uint8Array<ArrayBuffer>): Promise<{ text: string; warnings: string[] }> {
    // No address is given for fonts, character maps or decoders, so pdf.js has nothing to request.
    const task = getDocument({ data, verbosity: VerbosityLevel.ERRORS, disableFontFace: true, useWorkerFetch: false });
    try {
      const pdf = await task.promise.catch(refuse);
      if (pdf.numPages > mostPages) {
        throw new Error(`the PDF has more than the limit of ${mostPages.toLocaleString("en")} pages`);
      }
      const pages: Page[] = [];
      for (let number = 1, length = 0; number <= pdf.numPages; ++number) {
        const page = await pdf.getPage(number).then(readPage).catch(refuse);
        for (const line of page.lines) length += line.text.length;
        checkTextLength(length);
        pages.push(page);
      }
      return describe(pages);
    } finally {
      await task.destroy();
    }
  },
};

function refuse(cause: unknown): never {
  const locked = (cause as Error).name === "PasswordException";
  const message = locked
    ? "the PDF is password-protected; save a copy without the password"
    : "the file is damaged, or is not a PDF";
  throw new Error(message, { cause });
}

async function readPage(page: PDFPageProxy): Promise<Page> {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const pieces: Piece[] = [];
  for (const item of (await page.getTextContent()).items) {
    if (!("str" in item) || item.str === "") continue;
    const [across = 1, down = 0, slant = 0, tall = 0, x = 0, y = 0] = Util.transform(
      transform,
      item.transform,
    ) as number[];
    const level = across > Math.abs(down);
    pieces.push({ text: item.str, x, y, width: item.width, size: Math.hypot(slant, tall), level, last: item.hasEOL });
  }
  page.cleanup();
  return { lines: linesOf(pieces, width), height };
}

function describe(pages: Page[]): { text: string; warnings: string[] } {
  const blank = pages.flatMap(({ lines }, index) => (lines.some(({ text }) => /\p{L}/u.test(text)) ? [] : [index + 1]));
  if (blank.length === pages.length) throw new Error("the PDF has no text; if it is a scan, run OCR on it first");
  const warning = `${blank.length} of ${pages.length} pages had no text, and may be scans (first: page ${blank[0] ?? 0})`;
  return { text: joinPages(pages), warnings: blank.length > 0 ? [warning] : [] };
}

export type PdfService = typeof service;
serve(service);
