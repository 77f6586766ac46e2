import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { draw, drawLines, pdf, read, textOf } from "./documents.js";

const textOfPages = (...pages: string[]) => textOf("act.pdf", pdf(pages));

test("a PDF is one document, under its file's name", async () => {
  expect(await read("act.pdf", pdf([drawLines("Décret on cod"), drawLines("and herring")]))).toEqual({
    documents: [{ id: "act.pdf", text: "Décret on cod\nand herring" }],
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

const packedPdf = (commands: string) =>
  pdf([deflateSync(commands, { level: 1 }).toString("latin1")], "", "/Filter /FlateDecode");

test("a compressed page is read", async () => {
  expect(await textOf("act.pdf", packedPdf(drawLines("cod")))).toBe("cod");
});

const picture = "BI /W 1 /H 1 /CS /G /BPC 8 ID \xff EI\n";

test("scanned pages among others are counted in a warning", async () => {
  const { warnings } = await read("act.pdf", pdf([drawLines("cod"), picture, picture]));
  expect(warnings).toEqual(["act.pdf: 2 of 3 pages had no text, and may be scans (first: page 2)"]);
});

const key = `<${"ab".repeat(32)}>`;
const locked = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >> /ID [${key} ${key}]`;

test.each([
  ["the PDF has no text; if it is a scan, run OCR", () => pdf([picture])],
  ["the PDF is password-protected", () => pdf([drawLines("cod")], locked)],
  ["the file is damaged, or is not a PDF", () => pdf([drawLines("cod")]).subarray(0, 60)],
  ["the file is empty", () => ""],
  ["the PDF has more than the limit of 10,000 pages", () => pdf(Array(10_001).fill(""))],
  [
    "a part of the PDF unpacks to more than the limit of 128 MiB",
    () => packedPdf(drawLines("cod").padEnd(2 ** 27 + 1)),
  ],
  ["a page has more than the limit of 100,000 pieces of text", () => pdf([drawLines("a", "b").repeat(50_001)])],
])("a refusal says that %s, and the next file is read", async (cause, contents) => {
  await expect(read("bad.pdf", contents())).rejects.toThrow(`bad.pdf: ${cause}`);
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
