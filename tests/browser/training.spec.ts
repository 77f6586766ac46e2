import { expect } from "@playwright/test";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { corpus, jsonLines } from "../package/models.js";
import { fishing, privacy, taxes } from "./acts.js";
import { test } from "./site.js";
import { assigned, button, correct, documentBox, download, drop, expectBatch, goTo, open } from "./user.js";
import { chosenScheme, exportedRows, rowOf, trainNow, trainOn } from "./user.js";

test.beforeEach(async ({ page, site }) => {
  site.offer("topics");
  await open(page, site);
});

const labelRows = "table[aria-label='Figures for each label'] tbody tr";

/** The made-up corpus as a sheet, with a client's name in its first rows. */
function sheet(name = "", rowsWithName = 0): string {
  const rows = corpus().map(({ text, labels }, row) => `${row < rowsWithName ? name : ""} ${text},${labels.join("|")}`);
  return ["text,labels", ...rows, "wine vineyard grape,wine"].join("\r\n");
}

test("a model trained and saved in the page gives the same labels in the CLI", async ({ page, disk }) => {
  await goTo(page, "Train");
  await page.getByLabel("The scheme's name").fill("Our matters");
  await trainOn(page, disk.save({ "examples.csv": sheet() }));
  await expect(page.locator(labelRows).filter({ hasText: "fish" })).toContainText("100%");
  await expect(page.locator(labelRows).filter({ hasText: "Needs more examples" })).toHaveText([/^wine/]);
  const saved = await download(page, /^Save the model/);
  expect(saved.name).toBe("Our matters.pandect");

  const texts = [fishing, `${taxes} ${privacy}`, "το πλοίο, το πλήρωμα, το φορτίο και η σημαία"];
  await button(page, "Use it now").click();
  await drop(page, disk.save({ "new.jsonl": jsonLines(texts.map((text) => ({ text }))) }));
  await expectBatch(page, "3 to review");
  const inPage = await exportedRows(page);

  const inCli = disk
    .predict(disk.write(saved.name, saved.bytes), texts, 5)
    .map(({ labels }) => labels.filter((label) => label.assigned).map((label) => label.id));
  expect(inCli.map((labels) => labels.toSorted())).toEqual([["fish"], ["data", "tax"], ["ships"]]);
  expect(inPage.map((row) => row.labels)).toEqual(inCli);
});

test("a client's name in one document is not in the saved model", async ({ page, disk }) => {
  await trainOn(page, disk.save({ "examples.csv": sheet("Zyxwell Zyxwell", 1) }));
  const contents = gunzipSync((await download(page, /^Save the model/)).bytes).toString();
  expect(contents).toContain("erring");
  expect(contents).not.toMatch(/yxwell/i);
});

test("a name in many documents is shown before saving, and can be left out", async ({ page, disk }) => {
  await trainOn(page, disk.save({ "examples.csv": sheet("Zyxwell", 20) }));
  await expect(page.getByText("Clients' names may be among them")).toBeVisible();
  await page.getByLabel("Search the model's words").fill("Zyxwell");
  await button(page, "Leave out zyxwell").click();
  await expect(button(page, /^Save the model/)).toBeHidden();
  await button(page, "Train again without these words").click();
  expect(gunzipSync((await download(page, /^Save the model/)).bytes).toString()).not.toMatch(/yxwell/i);
});

test("one folder for each label teaches the scheme, and a bad file is named", async ({ page, disk }) => {
  const files = corpus().flatMap(({ text, labels }, row) =>
    row < 60 ? labels.map((label) => [`ours/${label}/${row}.txt`, `${text} ${row}`]) : [],
  );
  disk.save({ ...Object.fromEntries(files), "ours/tax/photo.png": "" });
  await goTo(page, "Train");
  await drop(page, [join(disk.folder, "ours")]);
  await page.getByLabel("Each folder in it is a label").check();
  await trainNow(page);
  const added = page.getByRole("list", { name: "Examples added" });
  await expect(added).toContainText("60 documents, 6 labels");
  await expect(added).toContainText("ours/tax/photo.png: this is an image");

  await button(page, "Use it now").click();
  await goTo(page, "Paste");
  await documentBox(page).fill(fishing);
  await expect(assigned(page).locator(".name")).toHaveText(["fish"]);
});

test("corrections teach a model, and go with it", async ({ page, disk }) => {
  await drop(
    page,
    disk.save({ "1.txt": taxes, "2.txt": `${taxes} refund`, "3.txt": fishing, "4.txt": `${fishing} net` }),
  );
  for (const name of ["1.txt", "2.txt"]) await correct(page, name, "taxation", "Money");
  for (const name of ["3.txt", "4.txt"]) await correct(page, name, "fisheries", "ναυτιλία");
  await goTo(page, "Train");
  await page.getByLabel("Use the documents that I have reviewed (4)").check();
  await button(page, "Train on 4 documents").click();
  await expect(page.locator(labelRows)).toHaveText([/Money/, /ναυτιλία/]);

  await button(page, "Use it now").click();
  await drop(page, disk.save({ "5.txt": `${taxes} finance` }));
  await expectBatch(page, "1 to review, 4 reviewed");
  await expect(rowOf(page, "5.txt")).toContainText("Money");
});

test("a run that is cancelled or fails leaves the last model to be saved", async ({ page, disk }) => {
  await trainOn(page, disk.save({ "examples.csv": sheet() }));
  const first = await download(page, /^Save the model/);

  await drop(page, disk.save({ "many.jsonl": jsonLines(corpus()).repeat(200) }));
  await button(page, "Train on 36,181 documents").waitFor();
  const [trainer] = await Promise.all([page.waitForEvent("worker"), button(page, /^Train on/).click()]);
  await Promise.all([trainer.waitForEvent("close"), button(page, "Cancel").click()]);
  await expect(page.getByRole("alert")).toHaveCount(0);

  for (const name of ["examples.csv", "many.jsonl"]) await button(page, `Remove ${name}`).click();
  await drop(page, disk.save({ "empty.csv": "text,labels\n,fish" }));
  await button(page, "Train on 1 document").click();
  await expect(page.getByRole("alert")).toContainText("No row has both a text and a label");
  expect((await download(page, /^Save the model/)).bytes).toEqual(first.bytes);
});

test("a model opens from disk, and a damaged one leaves it in use", async ({ page, disk, madeUpModel }) => {
  await goTo(page, "Model");
  const [whole, cut] = disk.save({ "whole.pandect": madeUpModel, "cut.pandect": madeUpModel.subarray(0, 200) });
  await page.getByLabel("Open a model").setInputFiles(whole);
  await expect(chosenScheme(page)).toHaveText(/^Made-up topics/);
  await drop(page, [cut]);
  await expect(page.getByRole("alert")).toContainText("cut.pandect: the model is damaged");

  await goTo(page, "Paste");
  await documentBox(page).fill(taxes);
  await expect(assigned(page)).toContainText("taxation");
});
