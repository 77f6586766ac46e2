import { expect } from "@playwright/test";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { corpus, jsonLines } from "../package/models.js";
import { fishing, privacy, taxes } from "./acts.js";
import { test } from "./site.js";
import { assigned, button, correct, documentBox, download, drop, expectBatch, goTo, open } from "./user.js";
import { chosenScheme, exportedRows, goToExamples, trainNow, trainOn } from "./user.js";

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
  await trainOn(page, disk.save({ "examples.csv": sheet() }));
  await expect(page.locator(labelRows).filter({ hasText: "fish" })).toContainText("100%");
  await expect(page.locator(labelRows).filter({ hasText: "Needs more examples" })).toHaveText([/^wine/]);
  const saved = await download(page, /^Save the model/);
  expect(saved.name).toBe("Our categories.pandect");

  const texts = [fishing, `${taxes} ${privacy}`, "το πλοίο, το πλήρωμα, το φορτίο και η σημαία"];
  await drop(page, disk.save({ "new.jsonl": jsonLines(texts.map((text) => ({ text }))) }));
  await expectBatch(page, "3 to review");
  const inPage = (await exportedRows(page)).slice(-3);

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
  await button(page, "Update the model").click();
  expect(gunzipSync((await download(page, /^Save the model/)).bytes).toString()).not.toMatch(/yxwell/i);
});

test("one folder for each label teaches the scheme, and a bad file is named", async ({ page, disk }) => {
  const files = corpus().flatMap(({ text, labels }, row) =>
    row < 60 ? labels.map((label) => [`ours/${label}/${row}.txt`, `${text} ${row}`]) : [],
  );
  disk.save({ ...Object.fromEntries(files), "ours/tax/photo.png": "" });
  await goToExamples(page);
  await drop(page, [join(disk.folder, "ours")]);
  await page.getByLabel("Each folder in it is a label").check();
  const added = page.getByRole("list", { name: "Examples added" });
  await expect(added).toContainText("60 documents, 6 labels");
  await expect(added).toContainText("ours/tax/photo.png: the file is");
  await trainNow(page);

  await goTo(page, "Paste");
  await documentBox(page).fill(fishing);
  await expect(assigned(page).locator(".name")).toHaveText(["fish"]);
});

test("more examples join the present list, and a verdict given here outranks a file's label", async ({
  page,
  disk,
}) => {
  const [first] = disk.save({ "first.csv": `id,text,labels\nlevy,${taxes},Money\ncod,${fishing},Fish` });
  await trainOn(page, [first]);
  await goTo(page, "Documents");
  await correct(page, "levy", "Money", "Fish");
  await trainOn(page, [
    first,
    ...disk.save({ "second.csv": `id,text,labels\nnet,${fishing} net,FISH\nopen,${privacy},` }),
  ]);
  await goTo(page, "Documents");
  await expectBatch(page, "1 to review, 3 reviewed");
  const reviewed = (await exportedRows(page)).filter((row) => row.reviewed);
  expect(reviewed.map(({ labels }) => labels.join())).toEqual(["Fish", "Fish", "Fish"]);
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
