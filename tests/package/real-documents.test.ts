import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load, type Prediction } from "pandect";
import { describe, expect, test } from "vitest";
import { readSplits } from "../../scripts/corpora.mjs";
import { read, textOf } from "./documents.js";
import { corpora, pandect, root } from "./models.js";

const eurovoc = join(root, "models/eurovoc.pandect");
const pathOf = (name: string) => join(corpora, "documents", name);
const topFive = ({ labels }: Prediction) => labels.slice(0, 5).map((label) => label.id);

function plainText(id: string): string {
  const acts = readSplits(corpora, "eu-recent/train", "eu-recent/dev");
  return acts.find((act) => act.id === id)!.text;
}

describe.skipIf(!existsSync(pathOf("")))("real files", () => {
  test.each(["31998L0070", "32023R2441", "32024R1689"])("%s from EUR-Lex is filed as its plain text is", async (id) => {
    const classifier = await load(eurovoc);
    const page = pathOf(`${id}.html`);
    const expected = topFive(await classifier.classify(plainText(id)));
    const inPackage = await classifier.classify(await textOf("act.html", readFileSync(page)));
    const inCli: Prediction = JSON.parse(pandect("predict", "--model", eurovoc, page));
    expect(topFive(inPackage).filter((label) => expected.includes(label)).length).toBeGreaterThanOrEqual(4);
    expect([topFive(inCli), inCli.words]).toEqual([topFive(inPackage), inPackage.words]);
  });

  test("a two-column Greek gazette comes out as whole words", async () => {
    const text = await textOf("gazette.pdf", readFileSync(pathOf("gazette-2021-A-40.pdf")));
    expect(text.replace(/\s+/g, " ")).toContain(
      "για τον εκσυγχρονισμό, την απλούστευση και την ψηφιοποίηση διαδικασιών",
    );
    expect(text).not.toMatch(/\p{L}[-\u2212]\n\p{Ll}/u);
  });

  test("a scanned gazette is said to be a scan, and with OCR gives Greek words", async () => {
    const scan = readFileSync(pathOf("gazette-1986-A-110-scan.pdf"));
    await expect(read("scan.pdf", scan)).rejects.toThrow("scan.pdf: the document is a scan");
    expect(await textOf("scan.pdf", scan, { ocr: true, ocrPages: 1 })).toContain("ΕΛΛΗΝΙΚΗΣ ΔΗΜΟΚΡΑΤΙΑΣ");
  }, 180_000);
});
