import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { stream } from "../../scripts/pdf-writer.mjs";
import { readBoth, textInBoth } from "./both-builds.js";
import { draw, drawLines, pdf, read, stored, textOf, type Extras } from "./documents.js";

const textOfPages = (...pages: string[]) => textInBoth("act.pdf", pdf(pages));
const textOfPage = (commands: string, extras: Extras) => textInBoth("act.pdf", pdf([commands], extras));

test("a PDF is one document, under its file's name", async () => {
  expect(await read("act.pdf", pdf([drawLines("Décret on cod"), drawLines("and herring")]))).toEqual({
    documents: [{ id: "act.pdf", text: "Décret on cod\nand herring", pages: [0, 13] }],
    warnings: [],
  });
});

test("a word drawn in pieces is whole, and a gap is a space", async () => {
  const largerStart = "BT /F 12 Tf 42.8 642 Td (F) Tj ET\n";
  expect(await textOfPages(largerStart + draw(50, 200, "ish") + draw(68, 200, "ing") + draw(92, 200, "quota"))).toBe(
    "Fishing quota",
  );
});

test("a footnote's number does not join its word", async () => {
  expect(await textOfPages(draw(50, 200, "quota") + draw(80, 196, "12"))).toBe("quota 12");
});

test.each([
  [["the regu-", "lation applies"], "the regulation applies"],
  [["THE REGU-", "LATION"], "THE REGULATION"],
  [["an inter-", "govern-", "mental act"], "an intergovernmental act"],
  [["signed by Jean-", "Pierre"], "signed by Jean-Pierre"],
  [["Third-country ships and third-", "country crews"], "Third-country ships and third-country crews"],
  [["limits -", "amendment of 2019-", "2020"], "limits -\namendment of 2019-\n2020"],
])("the lines %j read as %j", async (lines, text) => {
  expect(await textOfPages(drawLines(...lines))).toBe(text);
});

const left = [
  "The master of each vessel shall re-",
  "port every catch of cod to the har-",
  "bour office within a single day.",
];
const right = [
  "The office shall keep each report",
  "for five years and shall then have",
  "the records destroyed by burning.",
];
const [leftColumn, rightColumn] = [left, right].map((lines, side) =>
  lines.map((line, row) => draw(50 + 260 * side, 200 + 12 * row, line)),
);

test.each([
  ["one after the other", [...leftColumn, ...rightColumn]],
  ["line by line across the page", leftColumn.flatMap((line, row) => [line, rightColumn[row]])],
])("two columns drawn %s are read down each", async (_, commands) => {
  expect(await textOfPages(draw(250, 150, "An act on catches") + commands.join(""))).toBe(
    "An act on catches\nThe master of each vessel shall report every catch of cod to the harbour office within a " +
      `single day.\n${right.join("\n")}`,
  );
});

test("a table's short cells are read across", async () => {
  const rows = ["cod", "herring", "plaice"].map(
    (fish, row) => draw(50, 200 + 12 * row, fish) + draw(400, 200 + 12 * row, "10"),
  );
  expect(await textOfPages(rows.join(""))).toBe("cod 10\nherring 10\nplaice 10");
});

test("a running head is kept once, and does not break a word across pages", async () => {
  const pages = ["the regu-", "lation on", "cod"].map(
    (line, page) => draw(50, 40, "Official Gazette") + drawLines(line) + draw(290, 810, String(page + 1)),
  );
  expect(await textOfPages(...pages)).toBe("Official Gazette\nthe regulation on\ncod");
});

const broken = [
  "Each master who is trawl-",
  "ing for eels shall re-",
  "port to the nearest har-",
  "bour by the evening.",
];
const whole = "Each master who is trawling for eels shall report to the nearest harbour by the evening.";
const atLine = (row: number) => 200 + 20 * row;

test.each([
  ["on the left", broken.map((line, row) => draw(40, atLine(row), String(row + 7)) + draw(80, atLine(row), line))],
  ["on the right", broken.map((line, row) => draw(80, atLine(row), line) + draw(540, atLine(row), String(row + 1)))],
])("line numbers %s are dropped", async (_, commands) => {
  expect(await textOfPages(commands.join(""))).toBe(whole);
});

test("the numbers of a list's items are kept", async () => {
  const items = ["1 Each vessel shall keep a log.", "2 The log shall name each catch.", "3 An inspector may see it."];
  expect(await textOfPages(drawLines(...items))).toBe(items.join("\n"));
});

test("figures that count upwards in the text are kept", async () => {
  const lines = [1, 2, 3, 4, 5].map((day) => `${day} days of delay cost a tenth of the rent for ${2030 + day}`);
  expect(await textOfPages(drawLines(...lines))).toBe(lines.join("\n"));
});

test("a table's rows at the foot of each page are no running head", async () => {
  const rows = ["Invoice 4410 paid 250", "Invoice 4457 paid 975", "Invoice 4502 paid 130"];
  const pages = rows.map((row, at) => draw(50, 790, row) + draw(50, 820, `Page ${at + 1} of 3`));
  expect(await textOfPages(...pages)).toBe(rows.join("\n"));
});

test("type that is slanted to look italic keeps its spaces", async () => {
  expect(await textOfPages("BT /F 10 Tf 1 0 .6 1 50 600 Tm (to be fair) Tj ET")).toBe("to be fair");
});

test("three columns drawn across the page are read down each", async () => {
  const columns = ["ab", "cd", "ef"].map((pair) =>
    [0, 1, 2].map((row) => `${pair.repeat(6)} ${"xyz"[row].repeat(12)}`),
  );
  const across = [0, 1, 2].flatMap((row) => columns.map((lines, at) => draw(30 + 180 * at, atLine(row), lines[row])));
  expect(await textOfPages(across.join(""))).toBe(columns.flat().join("\n"));
});

test.each([
  ["slanted", "q .7 .7 -.7 .7 150 250 cm BT /F 40 Tf (NOT FINAL) Tj ET Q\n"],
  ["level", "BT /F 70 Tf 90 400 Td (NOT FINAL) Tj ET\n"],
  ["sideways", "q 0 1 -1 0 20 300 cm BT /F 10 Tf (NOT FINAL) Tj ET Q\n"],
])("a %s watermark is read once, and breaks no word", async (_, mark) => {
  const pages = [broken.slice(0, 2), broken.slice(2)].map((lines) => mark + drawLines(...lines));
  expect(await textOfPages(...pages)).toBe(`${whole}\nNOT FINAL`);
});

const title = "DECREE ON EELS";

test.each([
  ["the spacing of characters", `BT /F 10 Tf 3 Tc 50 600 Td (${title}) Tj ET`],
  ["kerning", `BT /F 10 Tf 50 600 Td [${[...title].map((letter) => `(${letter})`).join(" -450 ")}] TJ ET`],
  ["placing each letter", [...title].map((letter, at) => draw(50 + 9 * at, 200, letter.trim())).join("")],
  ["typed spaces", draw(50, 200, [...title].join(" "))],
])("a title that is widened by %s has whole words", async (_, commands) => {
  expect(await textOfPages(commands)).toBe(title);
});

test("text that is drawn again for a bold look is read once, however much later", async () => {
  const lines = Array.from({ length: 8 }, (_, row) => `staff of hall ${"abcdefgh"[row]}`);
  const layer = (shift: number) => lines.map((line, row) => draw(50 + shift, atLine(row), line)).join("");
  expect(await textOfPages(layer(0) + layer(0.4))).toBe(lines.join("\n"));
});

test.each([0, 90, 180, 270])(
  "a page that is shown turned by %i degrees keeps its lines apart and in order",
  async (turn) => {
    const lines =
      draw(50, 200, "first of all") + "BT /G 10 Tf 50 630 Td (then the next) Tj ET\n" + draw(50, 224, "and the last");
    const resources = "/Font << /F 3 0 R /G << /Subtype /Type1 /BaseFont /Times-Roman >> >>";
    for (const commands of [lines, `0 1 -1 0 750 0 cm ${lines}`]) {
      expect(await textOfPage(commands, { page: `/Rotate ${turn}`, resources })).toBe(
        "first of all\nthen the next\nand the last",
      );
    }
  },
);

const utf16 = (text: string) => `<${Buffer.from(text, "utf16le").swap16().toString("hex")}>`;

test("a font that names a predefined CMap is read", async () => {
  const system = "/CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >>";
  const font = `/Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light ${system} >>]`;
  expect(await textOfPage(`BT /F 12 Tf 50 600 Td ${utf16("渔业法")} Tj ET`, { font })).toBe("渔业法");
});

test("right-to-left text comes in the order of writing, with its numbers as they are", async () => {
  const range = "1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <61> <7a> <05d0> endbfrange";
  const font = "/Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding /ToUnicode 4 0 R";
  expect(await textOfPage(draw(50, 200, "fed 12 ABC cba"), { font, objects: [stream(range)] })).toBe(
    "\u05d0\u05d1\u05d2 12 ABC \u05d3\u05d4\u05d5",
  );
});

test("a form's values and the visible comments follow the page", async () => {
  const at = "/Rect [50 400 300 420]";
  const objects = [
    "<< /FT /Tx /T (subject) /V (Eel traps) /Kids [5 0 R] >>",
    `<< /Subtype /Widget /Parent 4 0 R ${at} >>`,
    `<< /Subtype /Widget /FT /Ch /Ff 131072 /T (port) /V (GRPAT) /Opt [[(GRVOL) (Volos)] [(GRPAT) ${utf16("\ufeffΠάτρα")}]] ${at} >>`,
    `<< /Subtype /FreeText /Contents (Seen by the inspector) ${at} >>`,
    `<< /Subtype /FreeText /F 2 /Contents (Hidden) ${at} >>`,
  ];
  const extras = {
    objects,
    catalog: "/AcroForm << /Fields [4 0 R 6 0 R] >>",
    page: "/Annots [5 0 R 6 0 R 7 0 R 8 0 R]",
  };
  expect(await textOfPage(drawLines("Complaint"), extras)).toBe("Complaint\nEel traps\nΠάτρα\nSeen by the inspector");
});

const embedding = {
  objects: [
    "<< /Type /Filespec /F (annex.pdf) /EF << /F 5 0 R >> >>",
    stream(Buffer.from(pdf([drawLines("eels")])).toString("latin1")),
  ],
  catalog: "/Names << /EmbeddedFiles << /Names [(annex.pdf) 4 0 R] >> >>",
};
const annex = { id: "act.pdf/annex.pdf", text: "eels", pages: [0], parent: "act.pdf" };

test("a portfolio is its files, and any other PDF has its files after it", async () => {
  const portfolio = pdf([drawLines("Open this in another viewer.")], {
    ...embedding,
    catalog: `${embedding.catalog} /Collection << >>`,
  });
  expect((await readBoth("act.pdf", portfolio)).documents).toEqual([annex]);
  expect((await readBoth("act.pdf", pdf([drawLines("cod")], embedding))).documents).toEqual([
    { id: "act.pdf", text: "cod", pages: [0] },
    annex,
  ]);
});

test("a password opens a locked PDF, and does no harm to another", async () => {
  const locked = stored("locked.pdf");
  await expect(read("act.pdf", locked)).rejects.toMatchObject({ need: "password" });
  await expect(read("act.pdf", locked, { password: "wrong" })).rejects.toThrow("not the right one");
  expect(await textInBoth("act.pdf", locked, { password: "σκουμπρί" })).toContain("fishing quotas");
  expect(await textInBoth("act.pdf", pdf([drawLines("cod")]), { password: "σκουμπρί" })).toBe("cod");
});

const packedPdf = (commands: string | Buffer) =>
  pdf([deflateSync(commands, { level: 1 }).toString("latin1")], { content: "/Filter /FlateDecode" });

test("a compressed page is read", async () => {
  expect(await textInBoth("act.pdf", packedPdf(drawLines("cod")))).toBe("cod");
});

const dynamicForm = {
  catalog: "/NeedsRendering true /AcroForm << /Fields [] /XFA 4 0 R >>",
  objects: [stream("<xdp/>")],
};

test.each([
  ["the document has no text", () => pdf([""])],
  ["the PDF is password-protected", () => stored("locked.pdf")],
  ["the PDF is an XFA form", () => pdf([drawLines("Please wait...")], dynamicForm)],
  ["the PDF is packed with Brotli", () => pdf(["x"], { content: "/Filter /BrotliDecode" })],
  ["the file is damaged, or is not a PDF", () => pdf([drawLines("cod")]).subarray(0, 60)],
  ["the file is empty", () => ""],
  ["the PDF has more than the limit of 10,000 pages", () => pdf(Array(10_001).fill(""))],
  ["unpacks to more than the limit on a reader's memory", () => packedPdf(Buffer.alloc(250 * 2 ** 20, " "))],
  [
    "a page has more than the limit of 500,000 characters",
    () => packedPdf(drawLines(...Array.from({ length: 20 }, (_, row) => `${row}abcdefghi`.repeat(2600)))),
  ],
])("a refusal says that %s, and the next file is read", async (cause, contents) => {
  await expect(readBoth("bad.pdf", contents())).rejects.toThrow(cause);
  expect(await textOfPages(drawLines("cod"))).toBe("cod");
});

test("a cancelled file costs neither the one before it nor the one after", async () => {
  const file = pdf([drawLines("cod")]);
  const controller = new AbortController();
  const reads = [undefined, controller.signal, undefined].map((signal) => textOf("act.pdf", file, { signal }));
  void reads[0].then(() => controller.abort());
  expect(await Promise.allSettled(reads)).toMatchObject([
    { value: "cod" },
    { reason: { name: "AbortError" } },
    { value: "cod" },
  ]);
});
