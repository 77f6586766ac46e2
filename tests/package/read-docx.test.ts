import { expect, test } from "vitest";
import { readBoth, textInBoth } from "./both-builds.js";
import { docx, paragraph, relations, run, stored, wordPart, zip } from "./documents.js";

const mebibyte = 2 ** 20;
const cod = paragraph(run("cod"));
const textOfBody = async (body: string, parts = {}) => textInBoth("act.docx", await docx(body, parts));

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
  expect(await textOfBody(body, { "word/footnotes.xml": notes })).toBe("quota\ncod\nSee Article 5.");
});

test("a field gives its result and not its code, and a carriage return parts words", async () => {
  const mark = (step: string) => `<w:r><w:fldChar w:fldCharType="${step}"/></w:r>`;
  const code = [mark("begin"), "<w:r><w:instrText>IF</w:instrText></w:r>", run("inner result"), mark("separate")];
  const simple = `<w:fldSimple w:instr="SUBJECT">${run("Eel")}</w:fldSimple>`;
  expect(await textOfBody(paragraph(simple, "<w:r><w:cr/></w:r>", ...code, run("traps"), mark("end")))).toBe(
    "Eel\ntraps",
  );
});

test("text that is hidden, by itself or by its style, is left out", async () => {
  const styled = (properties: string, text: string) => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
  const styles = wordPart(
    "styles",
    '<w:style w:styleId="Note"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:styleId="Aside"><w:basedOn w:val="Note"/></w:style>',
  );
  const body =
    paragraph(
      styled("<w:vanish/>", "tax"),
      styled('<w:vanish w:val="0"/>', "cod"),
      styled('<w:rStyle w:val="Aside"/>', "tax"),
    ) + paragraph('<w:pPr><w:pStyle w:val="Note"/></w:pPr>', run("tax"));
  expect(await textOfBody(body, { "word/styles.xml": styles })).toBe("cod");
});

test("a text box is read once, with or without an older form beside it", async () => {
  const content = `<w:txbxContent>${cod}</w:txbxContent>`;
  const box = `<w:drawing><wp:anchor><wps:txbx>${content}</wps:txbx></wp:anchor></w:drawing>`;
  const both = `<mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback><w:pict>${content}</w:pict></mc:Fallback></mc:AlternateContent>`;
  for (const drawn of [box, both])
    expect(await textOfBody(paragraph(run("eel"), `<w:r>${drawn}</w:r>`))).toBe("eel\ncod");
});

const withChunk = (body: string, name: string, contents: string | Uint8Array) =>
  docx(`${body}<w:altChunk r:id="c"/>`, { [`word/${name}`]: contents, ...relations("word/document.xml", { c: name }) });

test.each([
  ["letter.html", async () => "<html><body><p>eel traps"],
  ["letter.txt", async () => "eel traps"],
  [
    "letter.mht",
    async () =>
      "MIME-Version: 1.0\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n<p>eel tr=\naps",
  ],
  ["letter.docx", () => docx(paragraph(run("eel traps")))],
])("an embedded %s is read in its place", async (name, contents) => {
  expect(await textInBoth("act.docx", await withChunk(cod, name, await contents()))).toBe("cod\neel traps");
  expect(await textInBoth("act.docx", await withChunk("", name, await contents()))).toBe("eel traps");
});

test("an embedded message whose body cannot be decoded gives a warning", async () => {
  const message = "MIME-Version: 1.0\nContent-Type: text/plain; charset=made-up\n\neel traps \u00e9";
  const { warnings } = await readBoth("act.docx", await withChunk(cod, "letter.mht", Buffer.from(message, "latin1")));
  expect(warnings).toEqual([expect.stringContaining("was not read")]);
});

test("what cannot be read gives a warning", async () => {
  const { warnings } = await readBoth(
    "act.docx",
    await withChunk(`${cod}<w:object><o:OLEObject r:id="x"/></w:object>`, "letter.rtf", "{\\rtf1 eel}"),
  );
  expect(warnings).toEqual([
    expect.stringContaining("an embedded object could not be read"),
    expect.stringContaining("an RTF file cannot be read"),
  ]);
});

test("headers and footers come last and once, a placeholder is left out, and comments are counted", async () => {
  const header = wordPart("hdr", paragraph(run("Lease of the eel ponds")) + paragraph(run("2")));
  const placeholder = `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run("Click here")}</w:sdtContent></w:sdt>`;
  const body = paragraph(run("cod"), placeholder, '<w:r><w:commentReference w:id="0"/></w:r>');
  const parts = { "word/h.xml": header, ...relations("word/document.xml", { header: "h.xml", footer: "h.xml" }) };
  expect(await readBoth("act.docx", await docx(body, parts))).toEqual({
    documents: [{ id: "act.docx", text: "cod\nLease of the eel ponds" }],
    warnings: ["act.docx: left out 1 comment"],
  });
});

test("an OpenDocument text gives what a reader sees", async () => {
  expect(await textInBoth("lease.odt", stored("lease.odt"))).toBe(
    "Μίσθωση γραφείου\nThe tenant shall pay rent.\nRent\n100",
  );
});

test("a Word file is known by its contents", async () => {
  expect(await textInBoth("renamed.doc", await docx(cod))).toBe("cod");
});

test.each<[string, () => Promise<Uint8Array>]>([
  ["the document has no text", () => docx(paragraph())],
  ["the file is damaged or cut short", async () => (await docx(cod)).subarray(0, 100)],
  ["the file is damaged, or is not what its name says", () => zip({ "notes.txt": "cod" })],
  ["the file is damaged: its XML cannot be read", () => docx("<w:p>")],
  ["the document is password-protected", async () => Buffer.from("d0cf11e0a1b11ae1", "hex")],
  [
    "a part of the document unpacks to more than the limit of 128 MiB",
    () => zip({ "word/document.xml": new Uint8Array(129 * mebibyte) }),
  ],
  ["the XML has more than the limit of 6,000,000 tags", () => docx("<p/>".repeat(6_000_000))],
  ["the XML nests deeper than the limit of 256 levels", () => docx("<w:p>".repeat(255) + "</w:p>".repeat(255))],
])("a refusal says that %s, and the next file is read", async (cause, contents) => {
  await expect(readBoth("bad.docx", await contents())).rejects.toThrow(`bad.docx: ${cause}`);
  expect(await textOfBody(cod)).toBe("cod");
});
