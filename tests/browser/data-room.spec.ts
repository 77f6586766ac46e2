import { expect, type Page } from "@playwright/test";
import JSZip from "jszip";
import { drawLines, mail, pdf, scan, stored, workbook, zip } from "../package/documents.js";
import { fishing, taxes } from "./acts.js";
import { expectAccessible } from "./axe.js";
import { test } from "./site.js";
import {
  button,
  download,
  drop,
  expectBatch,
  exportedRows,
  goToExamples,
  open,
  rowOf,
  tableRows,
  whenKeptOffline,
} from "./user.js";

const typed = (text: string) => pdf([drawLines(...text.match(/.{1,70}( |$)/g)!)]);
const scans = (page: Page) => page.getByRole("region", { name: "Scans" });
const fetchOcr = (page: Page) => scans(page).getByRole("button", { name: /^Fetch OCR/ });
const line = (page: Page, name: string) => tableRows(page).filter({ has: page.getByText(name, { exact: true }) });

const room = async () =>
  zip({
    "mail/note.eml": mail("Rates", taxes, { "act.pdf": typed(fishing) }),
    "rates.xlsx": await workbook([[taxes, "5"]]),
    "scan.pdf": scan(["english", "english", "english"], { stamp: "Scanned with a mobile phone" }),
    "old.doc": "x",
  });

test.beforeEach(async ({ page, site }) => {
  site.offer("topics");
  await open(page, site);
  await whenKeptOffline(page);
});

test("a zip's mail, attachment, workbook and scan each end with topics or a message, with the network off", async ({
  page,
  context,
  site,
  disk,
}) => {
  await drop(page, disk.save({ "first.txt": taxes }));
  await page.getByText("Reading options").click();
  await button(page, /^Fetch OCR/).click();
  await page.getByText("OCR is on this device").waitFor();
  site.close();
  await context.setOffline(true);
  await page.reload();

  await drop(page, disk.save({ "room.zip": await room() }));
  await expect(line(page, "room.zip/scan.pdf")).toContainText("All 3 pages were read by OCR");
  await expectBatch(page, "6 documents: 4 to review, 0 reviewed, 1 failed");
  await expect(line(page, "room.zip/scan.pdf")).toContainText("fisheries");
  await expect(line(page, "room.zip/mail/note.eml")).toContainText("taxation");
  await expect(line(page, "room.zip/mail/note.eml/act.pdf")).toContainText(/in note.eml.*fisheries/);
  await expect(line(page, "room.zip/rates.xlsx")).toContainText("taxation");
  await expect(line(page, "room.zip/old.doc")).toContainText("save it as .docx or PDF");
  await expect(scans(page)).toBeHidden();

  const saving = download(page, "Download sorted folders");
  await button(page, "Download the others").click();
  const sorted = await JSZip.loadAsync((await saving).bytes);
  expect(await sorted.file("fisheries/act.pdf")!.async("nodebuffer")).toEqual(typed(fishing));
  expect(sorted.file("fisheries/scan.pdf")).not.toBeNull();
});

test("a scan causes no request, and is read once the user has asked for OCR", async ({ page, site, disk }) => {
  const files = disk.save({ "room.zip": await room() });
  const before = site.requests.length;
  await drop(page, files);
  await expectBatch(page, "3 to review, 0 reviewed, 2 failed");
  await expect(line(page, "room.zip/scan.pdf")).toContainText("is a scan");
  expect(site.requests.slice(before)).toEqual([]);
  await expectAccessible(page, "scans");

  await fetchOcr(page).dblclick();
  await expect(line(page, "room.zip/scan.pdf")).toContainText("All 3 pages were read by OCR");
  expect(site.requests.slice(before).filter((path) => !path.includes("/assets/ocr-"))).toEqual([]);

  await drop(page, files);
  await expectBatch(page, "5 documents: 4 to review, 0 reviewed, 1 failed. Already in the list: 4");
  await page.reload();
  await drop(page, files);
  await expect(line(page, "room.zip/scan.pdf")).toContainText(/fisheries.*All 3 pages/);
  await expectBatch(page, "5 documents: 4 to review, 0 reviewed, 1 failed");
});

test("the first pages give an early topic, and OCR can be stopped and taken up again", async ({ page, disk }) => {
  const pages = Array.from({ length: 9 }, (_, at) => (at < 2 ? "english" : at % 2 ? "french" : "greek"));
  await drop(page, disk.save({ "long.pdf": scan(pages) }));
  await fetchOcr(page).click();
  await expect(rowOf(page, "long.pdf")).toContainText("2 of 9 pages were read by OCR");
  await button(page, "Stop OCR").click();
  await expect(rowOf(page, "long.pdf")).toContainText(/fisheries.*Unsure.*7 of 9 pages/);
  await button(page, "Go on with OCR").click();
  await expect(rowOf(page, "long.pdf")).toContainText("All 9 pages were read by OCR", { timeout: 90_000 });
  expect((await exportedRows(page))[0].text).toContain("αλιευμάτων");
});

test("a typed password opens a PDF, and must be typed again after a reload", async ({ page, disk }) => {
  const files = disk.save({ "locked.pdf": stored("locked.pdf") });
  const type = async (password: string) => {
    await page.getByLabel("Password").fill(password);
    await page.keyboard.press("Enter");
  };
  await drop(page, files);
  await type("wrong");
  await expect(rowOf(page, "locked.pdf")).toContainText("not the right one");
  await type("σκουμπρί");
  await expectBatch(page, "1 document: 1 to review");
  await expect(page.getByLabel("Password")).toBeHidden();

  await page.reload();
  await drop(page, files);
  await type("σκουμπρί");
  await expectBatch(page, "1 document: 1 to review");
});

test("a zip of sorted folders gives examples, and an attachment takes its message's folder", async ({ page, disk }) => {
  const sorted = await zip({
    "fish/note.eml": mail("Cod", fishing, { "act.pdf": typed(`${fishing} Again.`) }),
    "tax/levy.pdf": typed(taxes),
  });
  await goToExamples(page);
  await drop(page, disk.save({ "sorted.zip": sorted }));
  await expect(page.getByText(/3 documents.*2 labels/)).toBeVisible();
});
