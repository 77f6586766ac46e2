// Writes small PDFs, for tests and benchmarks.
import { deflateSync } from "node:zlib";

/**
 * Objects are numbered from 1, and the first is the catalogue. Each character stands for one byte.
 * @param {string[]} objects
 */
export function pdfOfObjects(objects, trailer = "") {
  let file = "%PDF-1.7\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}

/** @param {string} content */
export const stream = (content, entries = "") =>
  `<< /Length ${content.length} ${entries} >>\nstream\n${content}\nendstream`;

/**
 * An image object, of a grey picture in the PGM format.
 * @param {Buffer} pgm
 */
function greyImage(pgm) {
  const [header = "", width = "", height = ""] = /^P5\s(\d+)\s(\d+)\s255\s/.exec(pgm.toString("latin1", 0, 30)) ?? [];
  const pixels = deflateSync(pgm.subarray(header.length), { level: 1 }).toString("latin1");
  const entries = `/Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceGray /BitsPerComponent 8`;
  return { object: stream(pixels, `${entries} /Filter /FlateDecode`), width: Number(width), height: Number(height) };
}

/**
 * A page for each picture, as a scanner makes them. `stamp` is typed at the top of each.
 * @param {Buffer[]} pictures In the PGM format.
 * @param {number} dotsPerInch
 */
export function pdfOfScans(pictures, dotsPerInch, { stamp = "", rotation = 0 } = {}) {
  const pages = pictures.map(greyImage).flatMap(({ object, width, height }, page) => {
    const [wide, high] = [(width * 72) / dotsPerInch, (height * 72) / dotsPerInch];
    const resources = `/Resources << /XObject << /I ${5 + 3 * page} 0 R >> /Font << /F << /Subtype /Type1 /BaseFont /Courier >> >> >>`;
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${wide} ${high}] /Rotate ${rotation} ${resources} /Contents ${4 + 3 * page} 0 R >>`,
      stream(`q ${wide} 0 0 ${high} 0 0 cm /I Do Q BT /F 9 Tf 20 ${high - 12} Td (${stamp}) Tj ET`),
      object,
    ];
  });
  const kids = pictures.map((_, page) => `${3 + 3 * page} 0 R`).join(" ");
  return pdfOfObjects([
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pictures.length} /Kids [${kids}] >>`,
    ...pages,
  ]);
}
