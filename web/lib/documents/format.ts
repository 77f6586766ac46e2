export type Format = "pdf" | "docx" | "html" | "table" | "text";

const image = "this is an image, which has no text; run OCR on it and save it as PDF or text";
const archive = "this is an archive; unpack it first";
const saveAsWord = (what: string) => `${what} cannot be read; save it as .docx or PDF`;

const refusals: [extensions: string, message: string][] = [
  ["png jpg jpeg gif tif tiff bmp webp heic avif svg", image],
  ["zip gz xz bz2 7z rar tar tgz", archive],
  ["xls xlsx xlsm ods numbers", "a workbook cannot be read; save the sheet as CSV UTF-8"],
  ["ppt pptx odp key", "a presentation cannot be read; save it as PDF"],
  ["msg eml mht mhtml", "an e-mail or web archive cannot be read; save it as PDF or HTML"],
  ["odt pages wpd", saveAsWord("this word processor's file")],
  ["pandect", "this is a model, not a document"],
];

const formats: [extensions: string, format: Format][] = [
  ["pdf", "pdf"],
  ["docx docm dotx", "docx"],
  ["html htm xhtml", "html"],
  ["csv tsv jsonl ndjson json", "table"],
  ["txt", "text"],
];

/** In lower case, without its dot. */
export function extensionOf(name: string): string {
  return /\.([^./]+)$/.exec(name)?.[1]?.toLowerCase() ?? "";
}

/** Throws, saying what to do instead, if no reader takes the file. Its first bytes count for more than its name. */
export function formatOf(name: string, firstBytes: Uint8Array): Format {
  const extension = extensionOf(name);
  const named = <Value>(rows: [string, Value][]) => rows.find(([list]) => list.split(" ").includes(extension))?.[1];
  const head = String.fromCharCode(...firstBytes);
  const format = named(formats);
  const refusal = named(refusals);

  if (head.startsWith("%PDF-")) return "pdf";
  if (refusal) throw new Error(refusal);
  if (/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/.test(head)) throw new Error(image);
  if (head.startsWith("{\\rtf")) throw new Error(saveAsWord("an RTF file"));
  // Word keeps both its old format and any encrypted document in this container.
  if (head.startsWith("\xd0\xcf\x11\xe0") && format === "docx") {
    throw new Error("the document is password-protected, or is an old .doc; save it as .docx without a password");
  }
  if (head.startsWith("PK\x03\x04")) return "docx";
  if (extension === "doc" || head.startsWith("\xd0\xcf\x11\xe0")) throw new Error(saveAsWord("an old Word .doc"));
  if (head === "" && (format === "pdf" || format === "docx")) throw new Error("the file is empty");
  return format ?? (/^(\xef\xbb\xbf)?\s*<(\?xml[^>]*>\s*<)?(!doctype html|html)/i.test(head) ? "html" : "text");
}
