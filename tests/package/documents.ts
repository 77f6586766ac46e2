// Made-up documents, built byte by byte so that each test shows what is in its file.
import JSZip from "jszip";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readDocuments, type ReadOptions } from "pandect/read";
import { pdfOfObjects, pdfOfScans, stream } from "../../scripts/pdf-writer.mjs";

export type Contents = string | Uint8Array;

export const read = (name: string, contents: Contents, options?: ReadOptions) =>
  readDocuments(new File([contents as BlobPart], name), options);

export const textOf = async (name: string, contents: Contents, options?: ReadOptions) =>
  (await read(name, contents, options)).documents[0].text;

/** Draws text in 10-point Courier, whose every character is 6 points wide. `y` counts down from the top of the page. */
export const draw = (x: number, y: number, text: string) => `BT /F 10 Tf ${x} ${842 - y} Td (${text}) Tj ET\n`;

export const drawLines = (...lines: string[]) => lines.map((line, row) => draw(50, 200 + 12 * row, line)).join("");

export const stored = (name: string) => readFileSync(join(import.meta.dirname, "../fixtures/documents", name));

/** More entries for a PDF's dictionaries. `objects` are numbered from 4. */
export type Extras = Partial<Record<"catalog" | "page" | "font" | "resources" | "content" | "trailer", string>> & {
  objects?: string[];
};

/** An A4 PDF with these drawing commands on its pages. */
export function pdf(pages: string[], extras: Extras = {}): Uint8Array {
  const { catalog = "", page = "", resources = "", content = "", trailer = "", objects = [] } = extras;
  const { font = "/Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding" } = extras;
  const first = 4 + objects.length;
  return pdfOfObjects(
    [
      `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
      `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${first + 2 * at} 0 R`).join(" ")}] >>`,
      `<< /Type /Font ${font} >>`,
      ...objects,
      ...pages.flatMap((commands, at) => [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> ${resources} >> ` +
          `/Contents ${first + 1 + 2 * at} 0 R ${page} >>`,
        stream(commands, content),
      ]),
    ],
    trailer,
  );
}

/** A page for each language, which has a made-up act on fishing in it. */
export function scan(languages: ("english" | "greek" | "french")[], options?: { stamp?: string; rotation?: number }) {
  return pdfOfScans(
    languages.map((language) => gunzipSync(stored(`${language}.pgm.gz`))),
    200,
    options,
  );
}

export function mail(subject: string, body: string, attachments: Record<string, Contents> = {}): string {
  const files = Object.entries(attachments).map(([name, contents]) => [
    "--part",
    `Content-Disposition: attachment; filename="${name}"`,
    "Content-Transfer-Encoding: base64",
    "",
    Buffer.from(contents).toString("base64").replace(/.{76}/g, "$&\r\n"),
  ]);
  const header = [`Subject: ${subject}`, "MIME-Version: 1.0", "Content-Type: multipart/mixed; boundary=part", ""];
  return [...header, "--part", "", body, ...files.flat(), "--part--", ""].join("\r\n");
}

/** The parts that tie one part of an Office file to others, by their ids. */
export function relations(part: string, targets: Record<string, string>): Record<string, string> {
  const list = Object.entries(targets).map(
    ([id, target]) => `<Relationship Id="${id}" Type="x/${id}" Target="${target}"/>`,
  );
  return { [part.replace(/[^/]*$/, "_rels/$&.rels")]: `<Relationships>${list.join("")}</Relationships>` };
}

/** It has a sheet for each list of rows. */
export function workbook(...sheets: string[][][]): Promise<Uint8Array> {
  const cells = (row: string[]) => row.map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`).join("");
  const sheetOf = (rows: string[][]) =>
    `<worksheet><sheetData>${rows.map((row) => `<row>${cells(row)}</row>`).join("")}</sheetData></worksheet>`;
  const listed = sheets.map((_, at) => `<sheet name="Sheet${at + 1}" r:id="s${at}"/>`).join("");
  return zip({
    "xl/workbook.xml": `<workbook><sheets>${listed}</sheets></workbook>`,
    ...Object.fromEntries(sheets.map((rows, at) => [`xl/sheet${at}.xml`, sheetOf(rows)])),
    ...relations("xl/workbook.xml", Object.fromEntries(sheets.map((_, at) => [`s${at}`, `sheet${at}.xml`]))),
  });
}

/** Only its first sheet is a table of texts. */
export const workbookWithNotes = () => workbook([["text"], ["The goods are delivered."]], [["Notes on the price"]]);

export const run = (text: string) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (...runs: string[]) => `<w:p>${runs.join("")}</w:p>`;

export const wordPart = (root: string, inner: string) =>
  `<?xml version="1.0"?><w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${inner}</w:${root}>`;

export function zip(parts: Record<string, Contents>): Promise<Uint8Array> {
  const archive = new JSZip();
  for (const [name, contents] of Object.entries(parts)) archive.file(name, contents);
  return archive.generateAsync({ type: "uint8array", compression: "DEFLATE", compressionOptions: { level: 1 } });
}

export const docx = (body: string, otherParts: Record<string, Contents> = {}) =>
  zip({ "word/document.xml": wordPart("document", `<w:body>${body}</w:body>`), ...otherParts });
