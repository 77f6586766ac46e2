import type { ReadOptions } from "pandect/read";
import { describe, expect, test } from "vitest";
import { write } from "../cli/pandect.js";
import { readBoth, textRows } from "./both-builds.js";
import { docx, drawLines, pdf, read, relations, scan, stored, type Contents } from "./documents.js";

const stamp = "Scanned with a mobile phone app, and filed at the registry of the district court";
const english = "the catch of\nherring to the harbour office, and the fishermen shall keep";

test("without OCR, a scan with a stamp on it is refused as a scan", async () => {
  const refusal = readBoth("act.pdf", scan(["english", "english"], { stamp }));
  await expect(refusal).rejects.toMatchObject({ message: expect.stringContaining("is a scan"), need: "ocr" });
  await expect(readBoth("act.png", stored("upside-down.png"))).rejects.toThrow("is a scan");
});

test("scanned pages among typed ones are counted, apart from a blank page", async () => {
  const picture = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 ID \xff EI Q\n";
  const { documents, warnings } = await readBoth("act.pdf", pdf([drawLines("cod"), picture, "", picture, picture]));
  expect(warnings).toEqual([
    expect.stringContaining("1 of 5 pages had no text"),
    expect.stringContaining("3 of 5 pages seem to be scans, and were not read"),
  ]);
  expect(documents[0].scans).toMatchObject({ unread: 3, isMostlyUnread: true });
  const searchable = await readBoth("act.pdf", pdf([`${picture}3 Tr ${drawLines("cod", "eel", "ling")}`]));
  expect(searchable).toEqual({ documents: [{ id: "act.pdf", text: "cod\neel\nling", pages: [0] }], warnings: [] });
});

test.each([
  ["many times across it", drawLines(...Array(8).fill(stamp))],
  ["invisibly", `3 Tr ${drawLines(stamp)}`],
  ["above a picture of half the page", drawLines(stamp, "and certified to be a true copy by the notary")],
])("a scan is known for one when a stamp is written %s", async (_, commands) => {
  const half = "q 595 0 0 421 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 ID \xff EI Q\n";
  await expect(readBoth("act.pdf", pdf([half + commands]))).rejects.toThrow("is a scan");
});

const builds = {
  async "the package"(name: string, contents: Contents, ocrPages?: number) {
    const { documents, warnings } = await read(name, contents, { ocr: true, ocrPages });
    return { text: documents[0].text, warnings: warnings.join() };
  },
  async "the command line"(name: string, contents: Contents, ocrPages?: number) {
    const [{ text, warnings }] = textRows([
      write(name, contents),
      ...(ocrPages ? ["--ocr-pages", String(ocrPages)] : []),
    ]);
    return { text, warnings: warnings?.join() };
  },
};

describe.each(Object.entries(builds))("OCR in %s", (_, recognise) => {
  test("finds each page's language, and marks the text", async () => {
    const { text, warnings } = await recognise("act.pdf", scan(["english", "greek", "french"]));
    for (const words of [english, "το λιμάνι της εκφόρτωσης", "quantité pêchée"]) expect(text).toContain(words);
    expect(warnings).toContain("all 3 pages were read by OCR");
  });

  test("reads the first pages first, and says how many", async () => {
    const { text, warnings } = await recognise("act.tif", stored("two-pages.tif"), 1);
    expect(text).toContain(english);
    expect(text).not.toContain("capitaine");
    expect(warnings).toMatch(/1 of 2 pages was read by OCR.*1 of 2 pages seems to be a scan, and was not read/);
    expect((await recognise("act.tif", stored("two-pages.tif"))).text).toContain("capitaine");
  });

  test("reads a page that is the wrong way up, and a scan inside a Word file", async () => {
    expect((await recognise("act.pdf", scan(["english"], { rotation: 270 }))).text).toContain("harbour office");
    const drawing =
      '<w:p><w:drawing><wp:inline><wp:extent cx="6000000" cy="8000000"/><a:blip r:embed="p"/></wp:inline></w:drawing></w:p>';
    const parts = { "word/p.png": stored("upside-down.png"), ...relations("word/document.xml", { p: "p.png" }) };
    expect((await recognise("act.docx", await docx(drawing, parts))).text).toContain(english);
  });
});

test("OCR reports its pages, and can be cancelled between them", async () => {
  const controller = new AbortController();
  const seen: string[] = [];
  const onProgress: ReadOptions["onProgress"] = ({ stage, done, total }) => {
    if (stage === "ocr") seen.push(`${done} of ${total}`);
    if (stage === "ocr") controller.abort();
  };
  const reading = read("act.pdf", scan(["greek", "greek"], { rotation: 180 }), {
    ocr: true,
    onProgress,
    signal: controller.signal,
  });
  await expect(reading).rejects.toMatchObject({ name: "AbortError" });
  expect(seen).toEqual(["0 of 2"]);
});

test("a reader that gets no further costs only its file", async () => {
  const slow = read("act.pdf", scan(["french"], { rotation: 90 }), { ocr: true, timeLimit: 0.001 });
  await expect(slow).rejects.toThrow("got no further in the limit of 0.001 seconds");
  expect((await read("act.pdf", pdf([drawLines("cod")]))).documents[0].text).toBe("cod");
});
