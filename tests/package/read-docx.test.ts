import { expect, test } from "vitest";
import { docx, paragraph, read, run, textOf, wordPart, zip } from "./documents.js";

const mebibyte = 2 ** 20;
const cod = paragraph(run("cod"));
const textOfBody = async (body: string, parts = {}) => textOf("act.docx", await docx(body, parts));

test("runs join into words, and paragraphs, breaks, tabs and cells part them", async () => {
  const table = `<w:tbl><w:tr><w:tc>${cod}</w:tc><w:tc>${paragraph(run("νόμος"))}</w:tc></w:tr></w:tbl>`;
  const runs = [run("Fish"), run("ing"), "<w:r><w:br/></w:r>", run("quota"), "<w:r><w:tab/></w:r>", run("A &amp; B")];
  expect(await textOfBody(paragraph(...runs) + table)).toBe("Fishing\nquota\tA & B\ncod\nνόμος");
});

test("tracked changes are read as if accepted", async () => {
  const changes = `<w:del><w:r><w:delText>herring</w:delText></w:r></w:del><w:ins>${run("cod")}</w:ins>`;
  expect(await textOfBody(paragraph(run("quota for "), changes))).toBe("quota for cod");
});

test("footnotes follow the body", async () => {
  const notes = wordPart("footnotes", `<w:footnote w:id="2">${paragraph(run("See Article 5."))}</w:footnote>`);
  const body = paragraph(run("quota"), '<w:r><w:footnoteReference w:id="2"/></w:r>') + cod;
  expect(await textOfBody(body, { "word/footnotes.xml": notes })).toBe("quota \ncod\nSee Article 5.");
});

test("a Word file is known by its contents", async () => {
  expect(await textOf("renamed.doc", await docx(cod))).toBe("cod");
});

test.each<[string, () => Promise<Uint8Array>]>([
  ["the document has no text", () => docx(paragraph())],
  ["the file is damaged, or is not a Word document", async () => (await docx(cod)).subarray(0, 100)],
  ["the file is damaged, or is not a Word document", () => zip({ "notes.txt": "cod" })],
  ["the document is password-protected", async () => Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["the document unpacks to more than the limit of 64 MiB of XML", () => docx(" ".repeat(64 * mebibyte))],
  ["the document unpacks to more than the limit of 256 MiB", () => docx(cod, { big: new Uint8Array(256 * mebibyte) })],
  ["the document has more than the limit of 1,000,000 XML elements", () => docx("<w:p/>".repeat(1_000_000))],
  ["the document nests deeper than the limit of 256 levels", () => docx("<w:p>".repeat(255) + "</w:p>".repeat(255))],
])("a refusal says that %s, and the next file is read", async (cause, contents) => {
  await expect(read("bad.docx", await contents())).rejects.toThrow(`bad.docx: ${cause}`);
  expect(await textOfBody(cod)).toBe("cod");
});
