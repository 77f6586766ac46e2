import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { drawLines, pdf } from "../package/documents.js";
import { root } from "../package/models.js";
import { fishing, privacy, taxes } from "./acts.js";
import { test, type Site } from "./site.js";
import { button, chosenScheme, confirm, correct, download, drop, erase, expectBatch, exportedRows } from "./user.js";
import { goTo, open, parcelsOf, remember, rowOf, schemeChoice, tableRows, whenKeptOffline } from "./user.js";

test.beforeEach(({ site }) => site.offer("topics"));

const storesLeft = (page: Page) =>
  page.evaluate(async () => [
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()),
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await Array.fromAsync((await navigator.storage.getDirectory()).keys())),
  ]);

test("after a reload every file is accounted for, and finds its review again", async ({ page, site, disk }) => {
  const files = disk.save({ "levy.txt": taxes, "quota.txt": fishing, "photo.png": "" });
  await open(page, site);
  await drop(page, files);
  await correct(page, "levy.txt", "taxation", "fisheries");
  await page.evaluate(() => void (Worker.prototype.postMessage = () => undefined));
  await drop(page, disk.save({ "late.txt": privacy }));
  await expect(rowOf(page, "late.txt")).toContainText("Waiting");
  await page.reload();
  await expectBatch(page, "0 to review, 1 reviewed, 1 failed, 2 to add again");
  expect(await exportedRows(page)).toMatchObject([
    { id: "levy.txt", status: "Reviewed", labels: ["fish"], text: "" },
    { id: "quota.txt", status: "Add again", labels: [], text: "" },
    { id: "photo.png", status: "Failed", note: expect.stringContaining("is empty") },
    { id: "late.txt", status: "Add again", note: expect.stringContaining("It has not been read") },
  ]);
  expect((await download(page, "Export CSV")).text.trim().split("\n")).toHaveLength(5);

  await drop(page, [...files, join(disk.folder, "late.txt"), ...disk.save({ "renamed.txt": taxes })]);
  await expectBatch(page, "5 documents: 2 to review, 2 reviewed, 1 failed.");
  await expect(rowOf(page, "renamed.txt")).toContainText(/Copy of levy.txt.*fisheries.*Reviewed/);
  await button(page, "Remove photo.png from the list").click();
  await expectBatch(page, "0 failed");
});

for (const isRemembered of [true, false]) {
  const texts = isRemembered ? "remembered" : "forgotten";
  test(`a reviewed file is never asked for again while a reload is under way, with texts ${texts}`, async ({
    page,
    site,
    disk,
  }) => {
    await open(page, site);
    await drop(page, disk.save({ "levy.txt": taxes }));
    await confirm(page, "levy.txt");
    if (isRemembered) {
      await goTo(page, "Privacy");
      await remember(page).check();
      await expect.poll(() => parcelsOf(page, "text")).toBe(1);
      await goTo(page, "Documents");
    }
    await page.addInitScript(() => {
      const statuses = new Set<string>();
      Object.assign(window, { statuses });
      new MutationObserver(() => {
        for (const badge of document.querySelectorAll("td.status")) statuses.add(badge.textContent);
      }).observe(document, { subtree: true, childList: true, characterData: true });
    });
    await page.reload();
    await expectBatch(page, "1 reviewed");
    expect(await page.evaluate("[...statuses]")).toEqual(["Reviewed"]);
  });
}

test("the text is stored only while the user asks", async ({ page, site, disk }) => {
  await open(page, site);
  await drop(page, disk.save({ "levy.txt": taxes }));
  await expectBatch(page, "1 to review");
  await goTo(page, "Privacy");
  expect(await parcelsOf(page, "text")).toBe(0);
  await remember(page).check();
  await expect.poll(() => parcelsOf(page, "text")).toBe(1);

  await page.reload();
  await goTo(page, "Documents");
  await expect(rowOf(page, "levy.txt")).toContainText("taxation");
  await goTo(page, "Privacy");
  await remember(page).uncheck();
  await expect.poll(() => parcelsOf(page, "text")).toBe(0);
});

test("two tabs show one list, one set of reviews and the same models", async ({
  page,
  context,
  site,
  disk,
  madeUpModel,
}) => {
  await open(page, site);
  await drop(page, disk.save({ "levy.txt": taxes, "quota.txt": fishing }));
  await drop(page, disk.save({ "ours.pandect": madeUpModel }));
  await expect(chosenScheme(page)).toHaveText(/^Made-up topics/);
  const second = await context.newPage();
  await second.goto(`${site.url}#documents`);
  await schemeChoice(second).selectOption({ index: 1 });
  await confirm(second, "levy.txt");
  await expectBatch(page, "1 to review, 1 reviewed");

  await button(page, "Clear the list").click();
  await expect(tableRows(second)).toHaveText([/levy.txt.*Reviewed/]);
  await button(page, "Undo").click();
  await expectBatch(second, "1 to review, 1 reviewed");
  await goTo(page, "Model");
  await button(page, "Remove from this page").click();
  await expect(schemeChoice(second).getByRole("option")).toHaveCount(1);
  await expect(
    second.getByText("1 document reviewed under “Made-up topics”. Its model is not in the page"),
  ).toBeVisible();
});

for (const isGranted of [true, false]) {
  test(`the first review asks for lasting storage, and the page says that it is ${isGranted ? "granted" : "refused"}`, async ({
    page,
    site,
    disk,
  }) => {
    await page.addInitScript((isGranted) => (navigator.storage.persist = async () => isGranted), isGranted);
    await open(page, site);
    await drop(page, disk.save({ "levy.txt": taxes }));
    await confirm(page, "levy.txt");
    await expect(page.getByText("Save your workspace as a file")).toHaveCount(isGranted ? 0 : 1);
    await goTo(page, "Privacy");
    await expect(page.getByRole("status")).toContainText(isGranted ? "has agreed to keep" : "was asked to keep");
  });
}

test("a saved workspace opens in another browser, with or without its texts", async ({ page, browser, site, disk }) => {
  await open(page, site);
  await drop(page, disk.save({ "levy.txt": taxes, "quota.txt": fishing }));
  await correct(page, "levy.txt", "taxation", "fisheries");
  await goTo(page, "Privacy");
  const bare = await download(page, "Save the workspace");
  await page.getByLabel("Include my documents' text").check();
  const whole = await download(page, "Save the workspace");
  expect([bare.text.includes("deduction"), whole.text.includes("deduction")]).toEqual([false, true]);

  const elsewhere = await browser.newPage();
  await open(elsewhere, site);
  await drop(elsewhere, disk.save({ "cut.pandect-workspace": whole.bytes.subarray(0, -20) }));
  await expect(elsewhere.getByRole("alert")).toContainText("damaged at line");
  await drop(elsewhere, disk.save({ [bare.name]: bare.bytes }));
  await expectBatch(elsewhere, "0 to review, 1 reviewed, 0 failed, 1 to add again");
  await goTo(elsewhere, "Privacy");
  await elsewhere.getByLabel("Open a workspace").setInputFiles(disk.save({ [whole.name]: whole.bytes }));
  await expect(tableRows(elsewhere)).toHaveText([/levy.txt.*fisheries.*Reviewed/, /quota.txt.*fisheries.*To review/]);
  await elsewhere.close();
});

test("a double click on Erase everything erases nothing, wherever its second click lands", async ({ page, site }) => {
  await open(page, site);
  await goTo(page, "Privacy");
  await button(page, "Erase everything").dblclick();
  await expect(button(page, "Erase now")).toBeEnabled();
  await button(page, "Erase now").dispatchEvent("click", { detail: 2 });
  await page.keyboard.press("Escape");
  await expect(button(page, "Erase everything")).toBeFocused();
});

test("erasing empties every tab and everything stored", async ({ page, context, site, disk }) => {
  await open(page, site);
  await whenKeptOffline(page);
  const second = await context.newPage();
  await open(second, site);
  await goTo(second, "Documents");
  await page.bringToFront();
  await drop(page, disk.save({ "levy.txt": taxes }));
  await correct(page, "levy.txt", "taxation", "fisheries");
  await expect(rowOf(second, "levy.txt")).toContainText("fisheries");

  await goTo(page, "Privacy");
  await remember(page).check();
  await erase(page);
  await expect(second.getByRole("heading")).toHaveText("Everything is erased");
  expect(await storesLeft(page)).toEqual([]);
});

test("erasing while the model loads leaves no offline copy to be made", async ({ page, site }) => {
  site.stalled.add("models/topics.pandect");
  await page.goto(`${site.url}#paste`);
  await page.getByText("Loading the model").waitFor();
  await erase(page);
  expect(site.requests.filter((path) => path.endsWith("sw.js"))).toEqual([]);
  expect(await storesLeft(page)).toEqual([]);
});

/** Leaves a database as an earlier visit would have. A model's `file` is a path in the repository. */
async function storeEarlier(page: Page, site: Site, version: number, stores: Record<string, { file?: string }[]>) {
  const bytes = (file: string) => [...readFileSync(join(root, file))];
  const files = Object.fromEntries(stores.models?.map(({ file }) => [file, bytes(file!)]) ?? []);
  await page.goto(`${site.url}models.json`);
  await page.evaluate(
    async ({ name, version, stores, files }) => {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const [store, records] of Object.entries(stores)) {
          const table = request.result.createObjectStore(store, { keyPath: "key" });
          for (const row of records)
            table.put(row.file ? { ...row, file: new Uint8Array(files[row.file]).buffer } : row);
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    { name: `pandect:${new URL(site.url).pathname}:work`, version, stores, files },
  );
}

test("work stored in format 1 opens", async ({ page, site }) => {
  const { version, stores } = JSON.parse(readFileSync(join(root, "tests/fixtures/workspace/stored-1.json"), "utf8"));
  await storeEarlier(page, site, version, stores);
  await page.goto(`${site.url}#documents`);
  await expect(page.getByLabel("Filing scheme")).toHaveValue("own:Our matters");
  await expectBatch(page, "1 to review, 2 reviewed");
  await expect(tableRows(page)).toHaveText([
    /acts\/quota.txt.*Harbour dues.*Reviewed/,
    /7.*in acts.csv.*To review/,
    /gone.pdf.*text is not in the page.*Leases.*Reviewed/,
  ]);
  await expect(page.getByText("1 document reviewed under “topics”")).toBeVisible();
  expect((await download(page, "Export these as CSV")).text).toContain("levy.txt,,fish,fisheries,,Reviewed");
  await schemeChoice(page).selectOption({ index: 0 });
  await expect(rowOf(page, "levy.txt")).toContainText(/fisheries.*Reviewed/);
  await page.reload();
  await expectBatch(page, "2 to review, 1 reviewed");
  await goTo(page, "Privacy");
  await expect(remember(page)).toBeChecked();
});

test("a PDF that was reviewed in format 1, and now reads differently, gets its review when the user says so", async ({
  page,
  site,
  disk,
}) => {
  const { version, stores } = JSON.parse(readFileSync(join(root, "tests/fixtures/workspace/stored-1.json"), "utf8"));
  await storeEarlier(page, site, version, stores);
  await page.goto(`${site.url}#documents`);
  await drop(page, disk.save({ "gone.pdf": pdf([drawLines(taxes)]) }));
  await expectBatch(page, "2 to review, 2 reviewed");
  await button(page, "They are the same files").click();
  await expectBatch(page, "1 to review, 2 reviewed");
  await expect(rowOf(page, "gone.pdf")).toHaveText(/^gone.pdfLeases.*Reviewed/);
  await expect(button(page, "They are the same files")).toBeHidden();
});

test("work stored by a newer release is left alone, and the page says so", async ({ page, site, disk }) => {
  await storeEarlier(page, site, 1000, { later: [{ key: "kept" } as object] });
  await open(page, site);
  await expect(page.getByRole("alert")).toContainText("comes from a newer release");
  await drop(page, disk.save({ "levy.txt": taxes }));
  await correct(page, "levy.txt", "taxation", "fisheries");
  expect((await download(page, "Export CSV")).text).toContain("fisheries");
  expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).toContain("kept");
});
