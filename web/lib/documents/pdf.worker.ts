import "./pdf-polyfills.js";
// With its other half already loaded, pdf.js parses in this worker and starts none of its own.
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { getDocument, Util, VerbosityLevel, type PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { TextContent, TextItem } from "pdfjs-dist/types/src/display/api.js";
import { serve } from "../serve.js";
import { checkTextLength } from "./limits.js";
import { linesOf, type Piece } from "./pdf-lines.js";
import { joinPages, type Page } from "./pdf-pages.js";
import { throwIfTooLarge } from "./pdf-unpacking.js";

const mostPages = 10_000;
const mostPieces = 100_000;

const service = {
  async read(data: Uint8Array<ArrayBuffer>): Promise<{ text: string; warnings: string[] }> {
    // No address is given for fonts, character maps or decoders, so pdf.js has nothing to request.
    const task = getDocument({ data, verbosity: VerbosityLevel.ERRORS, disableFontFace: true, useWorkerFetch: false });
    try {
      const pdf = await task.promise.catch(refuse);
      if (pdf.numPages > mostPages) throw overLimit("the PDF", mostPages, "pages");
      const pages: Page[] = [];
      let length = 0;
      const count = (piece: Piece) => {
        checkTextLength((length += piece.text.length));
      };
      for (let number = 1; number <= pdf.numPages; ++number) {
        pages.push(await readPage(await pdf.getPage(number).catch(refuse), count));
        throwIfTooLarge();
      }
      return describe(pages);
    } finally {
      await task.destroy();
    }
  },
};

function refuse(cause: unknown): never {
  throwIfTooLarge();
  const locked = (cause as Error).name === "PasswordException";
  const message = locked
    ? "the PDF is password-protected; save a copy without the password"
    : "the file is damaged, or is not a PDF";
  throw new Error(message, { cause });
}

/** Takes the text as a stream, so that `count` can refuse a huge page before all of it is in memory. */
async function readPage(page: PDFPageProxy, count: (piece: Piece) => void): Promise<Page> {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const stream = (page.streamTextContent() as ReadableStream<TextContent>).getReader();
  const pieces: Piece[] = [];
  for (let chunk; !(chunk = await stream.read().catch(refuse)).done;) {
    for (const item of chunk.value.items) {
      if (!("str" in item) || item.str === "") continue;
      if (pieces.length === mostPieces) throw overLimit("a page", mostPieces, "pieces of text");
      const piece = pieceOf(item, transform);
      count(piece);
      pieces.push(piece);
    }
  }
  page.cleanup();
  return { lines: linesOf(pieces, width), height };
}

function pieceOf(item: TextItem, pageTransform: number[]): Piece {
  const placing = Util.transform(pageTransform, item.transform) as number[];
  const [across = 1, down = 0, slant = 0, tall = 0, x = 0, y = 0] = placing;
  const level = across > Math.abs(down);
  return { text: item.str, x, y, width: item.width, size: Math.hypot(slant, tall), level, last: item.hasEOL };
}

function overLimit(what: string, limit: number, unit: string): Error {
  return new Error(`${what} has more than the limit of ${limit.toLocaleString("en")} ${unit}`);
}

function describe(pages: Page[]): { text: string; warnings: string[] } {
  const blank = pages.flatMap(({ lines }, index) => (lines.some(({ text }) => /\p{L}/u.test(text)) ? [] : [index + 1]));
  if (blank.length === pages.length) throw new Error("the PDF has no text; if it is a scan, run OCR on it first");
  const warning = `${blank.length} of ${pages.length} pages had no text, and may be scans (first: page ${blank[0] ?? 0})`;
  return { text: joinPages(pages), warnings: blank.length > 0 ? [warning] : [] };
}

export type PdfService = typeof service;
serve(service);
