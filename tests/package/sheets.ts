import { DomUtils, parseDocument } from "htmlparser2";
import JSZip from "jszip";

/** The cells of an .xlsx file that are not empty, as a library of zips and one of XML read them. */
export async function sheetRows(file: Uint8Array): Promise<string[][]> {
  const zip = await JSZip.loadAsync(file, { checkCRC32: true });
  const sheet = parseDocument(await zip.file("xl/worksheets/sheet1.xml")!.async("string"), { xmlMode: true });
  return DomUtils.getElementsByTagName("row", sheet).map((row) => row.children.map(DomUtils.textContent));
}

export async function zipContents(file: Uint8Array): Promise<Record<string, Buffer>> {
  const { files } = await JSZip.loadAsync(file, { checkCRC32: true });
  const entries = Object.values(files).map(async (entry) => [entry.name, await entry.async("nodebuffer")]);
  return Object.fromEntries(await Promise.all(entries));
}
