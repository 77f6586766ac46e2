// Playwright drives only its own build of Firefox. Puppeteer drives the one that users have.
import { expect } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { launch, type ElementHandle, type Page } from "puppeteer-core";
import { findProgram } from "../../scripts/toolchain/shell.mjs";
import { scan } from "../package/documents.js";
import { corpus, jsonLines } from "../package/models.js";
import { fishing, threeFormats } from "./acts.js";
import { test } from "./site.js";

const executablePath = findProgram(["firefox-esr", "firefox"]);
test.skip(!executablePath, "Firefox is not on PATH");

const see = (page: Page, text: string) =>
  page.waitForFunction((text) => document.body.innerText.includes(text), {}, text);
const press = (page: Page, text: string) =>
  page.locator(`:is(a, button):not([aria-disabled=true])::-p-text(${text})`).click();

async function choose(page: Page, label: string, files: string[]) {
  const input = (await page.waitForSelector(`input[aria-label="${label}"]`)) as ElementHandle<HTMLInputElement>;
  await input.uploadFile(...files);
}

test("in Firefox, offline, files are filed, corrected and exported, and a model is trained", async ({ site, disk }) => {
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": disk.folder };
  const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  const saved = (name: string) => readFile(join(disk.folder, name), "latin1").catch(() => "");
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    site.offer("topics");
    await page.goto(`${site.url}#paste`);
    await see(page, "Ready to work offline");
    await choose(page, "Add files", disk.save({ "scan.pdf": scan(["english"]) }));
    await see(page, "scanned pages that have not been read");
    await page.locator("[aria-label=Scans] button").click();
    await see(page, "1 page was read by OCR");
    await press(page, "Clear the list");
    site.close();
    await page.reload();

    await choose(page, "Add files", disk.save(await threeFormats()));
    await see(page, "3 to review");
    await press(page, "levy.docx");
    await page.waitForSelector("mark");
    await page.keyboard.type("rtfisheries\n");
    await see(page, "Filed under: fisheries");
    await page.keyboard.type("c");
    await press(page, "All documents");
    await press(page, "Export CSV");
    await expect.poll(() => saved("pandect-topics.csv")).toMatch(/pdf,,fish,.*docx,,fish,.*html,,data,/s);
    await page.reload();
    await see(page, "1 reviewed");

    await press(page, "Start");
    await press(page, "sorted already");
    await choose(page, "Add a table", disk.save({ "examples.jsonl": jsonLines(corpus()) }));
    await press(page, "Learn from 1");
    await press(page, "Download sorted folders");
    await press(page, "Download the others");
    await expect.poll(() => saved("pandect-sorted.zip")).toContain("fish/1.txt");
    await press(page, "Save what it has learned");
    await press(page, "Save the model");
    await expect.poll(() => saved("Our categories.pandect")).not.toBe("");
    const [{ labels }] = disk.predict(join(disk.folder, "Our categories.pandect"), [fishing], 1);
    expect(labels[0].id).toBe("fish");
  } finally {
    await browser.close();
  }
});

test("in Firefox, the shipped model arrives over a link so slow that it takes more than a minute", async ({ site }) => {
  test.skip(!process.env.PANDECT_SLOW_LINK, "PANDECT_SLOW_LINK is not set");
  test.setTimeout(600_000);
  const browser = await launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(400_000);
    // The service worker is in control before the model is asked for.
    site.offer("topics");
    await page.goto(`${site.url}#paste`);
    await see(page, "Ready to work offline");
    site.replaced.clear();
    site.link.bytesPerSecond = 100_000;
    const start = Date.now();
    await page.reload();
    await see(page, "Topics appear here");
    expect(Date.now() - start).toBeGreaterThan(100_000);
    await see(page, "Ready to work offline");
    expect(site.requests.filter((path) => path.endsWith("/eurovoc.pandect"))).toHaveLength(1);

    site.close();
    await page.reload();
    await press(page, "Fishing ban");
    await page.waitForSelector("ol[aria-label=Assigned]");
  } finally {
    await browser.close();
  }
});
