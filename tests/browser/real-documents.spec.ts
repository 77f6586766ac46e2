import { expect, type Page } from "@playwright/test";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readSplits } from "../../scripts/corpora.mjs";
import { corpora, jsonLines } from "../package/models.js";
import { test } from "./site.js";
import { button, drop, expectBatch, open, rowOf } from "./user.js";

const folder = join(corpora, "documents");
const acts = ["31998L0070", "32023R2441", "32024R1689"];

test.skip(!existsSync(folder), "PANDECT_CORPORA does not name a folder of real documents");

function plainTexts(): object[] {
  const rows = readSplits(corpora, "eu-recent/train", "eu-recent/dev");
  return acts.map((id) => rows.find((row) => row.id === id)!);
}

async function topFive(page: Page, name: string): Promise<string[]> {
  await button(page, name).click();
  await page.locator("mark").first().waitFor();
  const names = await page.locator(".topic .name").allTextContents();
  await button(page, "All documents").click();
  return names.slice(0, 5);
}

test("EUR-Lex pages are filed as their plain text is, and gazettes are read", async ({ page, site, disk }) => {
  await open(page, site);
  await drop(page, [folder, ...disk.save({ "plain.jsonl": jsonLines(plainTexts()) })]);
  await expectBatch(page, "7 to review, 0 reviewed, 1 failed");
  await expect(rowOf(page, "scan.pdf")).toContainText("is a scan");

  for (const id of acts) {
    const expected = await topFive(page, id);
    const shared = (await topFive(page, `documents/${id}.html`)).filter((name) => expected.includes(name));
    expect(shared.length, id).toBeGreaterThanOrEqual(4);
  }
  await button(page, "documents/gazette-2021-A-40.pdf").click();
  await expect(page.getByRole("region", { name: "The document's text" })).toContainText(
    "για τον εκσυγχρονισμό, την απλούστευση και την ψηφιοποίηση διαδικασιών",
  );
});
