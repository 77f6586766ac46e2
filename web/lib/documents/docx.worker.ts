import mammoth from "mammoth";
import { serve } from "../serve.js";
import { checkPackage } from "./docx-package.js";
import { checkTextLength } from "./limits.js";

/** The part of mammoth's document model that holds text. */
interface Element {
  type: string;
  value?: string;
  children?: Element[];
}

interface WordDocument extends Element {
  notes: { resolve(reference: Element): { body: Element[] } | null };
}

const separators: Record<string, string> = { paragraph: "\n", break: "\n", tab: "\t", noteReference: " " };

const service = {
  async read(bytes: Uint8Array<ArrayBuffer>): Promise<{ text: string; warnings: string[] }> {
    await checkPackage(bytes);
    let text = "";
    // mammoth's own raw text drops footnotes, and joins the words on either side of a line break.
    const transformDocument = (document: WordDocument) => {
      text = textOf(document);
      return { ...document, children: [] };
    };
    await mammoth.convertToHtml({ arrayBuffer: bytes.buffer }, { transformDocument }).catch((cause: unknown) => {
      throw new Error("the file is damaged, or is not a Word document", { cause });
    });
    checkTextLength(text.length);
    if (text === "") throw new Error("the document has no text; if it holds scanned pages, run OCR on it first");
    return { text, warnings: [] };
  },
};

/** The body, then the footnotes and endnotes that it refers to. */
function textOf(document: WordDocument): string {
  const parts: string[] = [];
  const notes = new Set<Element[]>();
  const visit = (element: Element) => {
    if (element.type === "text") parts.push(element.value ?? "");
    if (element.type === "noteReference") notes.add(document.notes.resolve(element)?.body ?? []);
    element.children?.forEach(visit);
    parts.push(separators[element.type] ?? "");
  };
  visit(document);
  for (const note of notes) note.forEach(visit);
  return parts.join("").trim();
}

export type DocxService = typeof service;
serve(service);
