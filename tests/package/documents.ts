// Made-up PDF and Word files, built byte by byte so that each test shows what is in its file.
import JSZip from "jszip";
import { readDocuments, type ReadOptions } from "pandect/read";

export type Contents = string | Uint8Array;

export const read = (name: string, contents: Contents, options?: ReadOptions) =>
  readDocuments(new File([contents as BlobPart], name), options);

export const textOf = async (name: string, contents: Contents, options?: ReadOptions) =>
  (await read(name, contents, options)).documents[0].text;

/** Draws text in 10-point Courier, whose every character is 6 points wide. `y` counts down from the top of the page. */
export const draw = (x: number, y: number, text: string) => `BT /F 10 Tf ${x} ${842 - y} Td (${text}) Tj ET\n`;

export const drawLines = (...lines: string[]) => lines.map((line, row) => draw(50, 200 + 12 * row, line)).join("");

/** An A4 PDF with these drawing commands on its pages. */
export function pdf(pages: string[], trailer = "", filter = ""): Uint8Array {
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${4 + 2 * page} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>",
    ...pages.flatMap((commands, page) => [
      "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> >> " +
        `/Contents ${5 + 2 * page} 0 R >>`,
      `<< /Length ${commands.length} ${filter} >>\nstream\n${commands}\nendstream`,
    ]),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}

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
