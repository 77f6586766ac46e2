// What is left in a real profile on disk, once the browser has been closed.
import { chromium, expect, type Page } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "../../scripts/toolchain/chromium.mjs";
import { taxes } from "./acts.js";
import { test } from "./site.js";
import { button, confirm, documentBox, drop, erase, goTo, open, parcelsOf, remember, rowOf } from "./user.js";

// Storage is compressed, so these are made to repeat nothing that stands near them.
const sentence = "Quorvane jibs 7 Zyxwelm";
const fileName = "Finchgrub vs Opkwyth";

async function inProfile(folder: string, work: (page: Page) => Promise<void>) {
  const context = await chromium.launchPersistentContext(folder, { executablePath: findChromium() });
  try {
    await work(context.pages()[0]);
  } finally {
    await context.close();
  }
}

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => ({
      path: join(entry.parentPath, entry.name),
      bytes: readFileSync(join(entry.parentPath, entry.name)),
    }));

function holding(folder: string, secret: string | Buffer): string[] {
  const utf16 = (text: string) => Buffer.from(text, "utf16le");
  const forms = typeof secret === "string" ? [Buffer.from(secret), utf16(secret), utf16(secret).swap16()] : [secret];
  return filesIn(folder)
    .filter(({ bytes }) => forms.some((form) => bytes.includes(form)))
    .map(({ path }) => path);
}

const keysOf = async (page: Page) =>
  (
    await page.evaluate(async () => {
      const [folder] = await Array.fromAsync((await navigator.storage.getDirectory()).values());
      const files = await Array.fromAsync((folder as FileSystemDirectoryHandle).values());
      return Promise.all(
        files.map(async (file) => [...(await (await (file as FileSystemFileHandle).getFile()).bytes())]),
      );
    })
  ).map((bytes) => Buffer.from(bytes));

test("the search does find a sentence that IndexedDB holds unencrypted", async ({ site, disk }) => {
  const profile = join(disk.folder, "profile");
  await inProfile(profile, async (page) => {
    await page.goto(`${site.url}models.json`);
    await page.evaluate(async (text) => {
      const request = indexedDB.open("plain");
      request.onupgradeneeded = () => request.result.createObjectStore("texts").put(text, 1);
      await new Promise((resolve) => (request.onsuccess = resolve));
    }, sentence);
  });
  expect(holding(profile, sentence)).not.toEqual([]);
});

for (const way of ["erasing everything", "unticking Also remember"]) {
  test(`after ${way}, the profile holds neither the text nor the name, nor the key to the text`, async ({
    site,
    disk,
  }) => {
    const profile = join(disk.folder, "profile");
    let keys: Buffer[] = [];
    site.offer("topics");
    await inProfile(profile, async (page) => {
      await open(page, site);
      await documentBox(page).fill(sentence);
      await button(page, "See why, and correct").click();
      await button(page, "Confirm and go on").waitFor();
      await drop(page, disk.save({ [`${fileName}.txt`]: `${sentence}. ${taxes}` }));
      await confirm(page, `${fileName}.txt`);
      await goTo(page, "Privacy");
      await remember(page).check();
      await expect.poll(() => parcelsOf(page, "text")).toBe(1);
      keys = await keysOf(page);
    });
    expect(keys.map((key) => holding(profile, key).length)).toEqual([1, 1]);

    await inProfile(profile, async (page) => {
      await page.goto(`${site.url}#documents`);
      // The table still moves while the model loads, so a click could miss.
      await rowOf(page, fileName).getByRole("button").press("Enter");
      await expect(page.getByRole("region", { name: "The document's text" })).toContainText(sentence);
      if (way === "erasing everything") return erase(page);
      await goTo(page, "Privacy");
      await remember(page).uncheck();
      await expect.poll(() => keysOf(page).catch(() => [])).toHaveLength(1);
    });
    expect([holding(profile, sentence), holding(profile, fileName)]).toEqual([[], []]);
    // After unticking, the key to the list and its reviews stays.
    expect(keys.flatMap((key) => holding(profile, key))).toHaveLength(way === "erasing everything" ? 0 : 1);
  });
}
