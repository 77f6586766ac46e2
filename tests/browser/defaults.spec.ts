import { expect, type Page } from "@playwright/test";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { madeUp, strangers } from "../cli/made-up.js";
import { jsonLines } from "../package/models.js";
import { test } from "./site.js";
import {
  button,
  download,
  drop,
  expectBatch,
  goTo,
  goToExamples,
  open,
  retitle,
  rowOf,
  trainNow,
  trainOn,
} from "./user.js";

test.beforeEach(async ({ page, site }) => {
  site.offer("topics");
  await open(page, site);
});

const examples = (page: Page) => page.getByRole("list", { name: "Examples added" });
const saved = async (page: Page) => gunzipSync((await download(page, /^Save the model/)).bytes).toString();

async function chooseEncoding(page: Page, encoding: string) {
  await page.getByText("Reading options", { exact: true }).click();
  await page.getByLabel("Encoding").selectOption(encoding);
}

test("clients' folders become labels only when the user asks", async ({ page, disk }) => {
  const files = madeUp(1)
    .rows(16)
    .map(({ text, labels }, row) => [`${labels.join()}/${row % 4 < 2 ? "Quorvane" : "Zyxwell"}/${row}.txt`, text]);
  disk.save(Object.fromEntries(files));
  await goToExamples(page);
  for (const label of ["fish", "tax"]) {
    await drop(page, [join(disk.folder, label)]);
    await expect(page.getByText(`First say which are the labels in ${label}.`)).toBeVisible();
    await expect(button(page, /^Learn from/)).toBeDisabled();
    await page.getByLabel(`All of it has one label: ${label}`).check();
  }
  // The same folder again keeps its answer, and goes to the end of the list.
  await drop(page, [join(disk.folder, "fish")]);
  await expect(examples(page)).toContainText(/tax: 8 documents.*fish: 8 documents/);
  const deeper = page.getByLabel("Make the folders inside a label's folder labels too").last();
  await deeper.check();
  await expect(examples(page)).toContainText("fish, fish › Quorvane, fish › Zyxwell");
  await deeper.uncheck();
  await expect(examples(page)).not.toContainText("› Quorvane");
  await trainNow(page);
  expect(await saved(page)).not.toMatch(/quorvane|zyxwell/i);
});

test("Annif's folder of texts and subjects is labelled by its subjects", async ({ page, disk }) => {
  const files = madeUp(2)
    .rows(6)
    .flatMap(({ text, labels }, row) => [
      [`annif/${row}.txt`, text],
      [`annif/${row}.key`, labels.join("\n")],
    ]);
  disk.save(Object.fromEntries(files));
  await goToExamples(page);
  await drop(page, [join(disk.folder, "annif")]);
  await expect(examples(page)).toContainText("6 documents, 2 labels");
});

test("an encoding is for the files that it was chosen for, and spoils no other", async ({ page, disk }) => {
  const sheet = (label: string) => `text,labels\nact on ${label},${label}`;
  await goToExamples(page);
  await drop(page, disk.save({ "old.csv": Buffer.from(sheet("Pêche"), "latin1"), "new.csv": sheet("Impôts") }));
  await expect(examples(page)).toContainText("old.csv: the text is not UTF-8");
  await chooseEncoding(page, "windows-1252");
  await button(page, "Try the failed ones again").click();
  await expect(examples(page)).toContainText("Pêche, Impôts");
  await drop(page, disk.save({ "later.csv": sheet("Déchets") }));
  await expect(examples(page)).toContainText("Déchets");
});

test("a column is for the table that it was chosen for", async ({ page, disk }) => {
  await goTo(page, "Documents");
  await page.getByText("Reading options", { exact: true }).click();
  await page.getByLabel("Text column").fill("body");
  await drop(page, disk.save({ "body.csv": "body\ncod quota" }));
  await expectBatch(page, "1 to review");
  await drop(page, disk.save({ "unicode.txt": Buffer.from("\uFEFFid\ttext\r\na\ttax\r\nb\tcod", "utf16le") }));
  await expectBatch(page, "3 to review, 0 reviewed, 0 failed");
});

test("a search finds a name as it is written, in the words and in the title", async ({ page, disk }) => {
  const rows = madeUp(3)
    .rows(12)
    .map((row) => ({ ...row, text: `O'Dwyre Pell-Harrowby Weißkamp ${row.text}` }));
  await trainOn(page, disk.save({ "rows.jsonl": jsonLines(rows) }));
  await retitle(page, "Zyxwell's files");
  await button(page, "Update the model").click();
  const found = { "O'Dwyre": "dwyre", "Pell-Harrowby": "harrowby", Weißkamp: "weisskamp", zyxwell: "On the card" };
  for (const [name, shown] of Object.entries(found)) {
    await page.getByLabel("Search the model's words").fill(name);
    await expect(page.locator('[aria-label="The model\'s words"][aria-busy=false]')).toContainText(shown);
  }

  await page.getByLabel("Words to leave out").fill("Zyxwell\nFinchmore");
  await expect(button(page, /^Save the model/)).toBeHidden();
  await button(page, "Update the model").click();
  await expect(page.getByText("The model holds no such word.")).toBeVisible();
  await expect(page.getByText('matched nothing, so check the spelling: "Finchmore"')).toBeVisible();
  expect((await download(page, /^Save the model/)).name).not.toContain("Zyxwell");
});

test("a stranger gets no topic, until the user says that every document has one", async ({ page, disk }) => {
  const { rows, act } = madeUp(4);
  await trainOn(page, disk.save({ "rows.jsonl": jsonLines(rows(30)) }));
  await expect(page.locator(".figures")).toContainText("Probably 89% to 100%The commonest topic alone gets 50%");
  await drop(page, disk.save({ "own.txt": act("fish"), "stranger.txt": strangers.lease }));
  await expectBatch(page, "2 to review");
  await expect(rowOf(page, "own.txt")).toContainText("fish");
  await expect(rowOf(page, "stranger.txt")).toContainText("None of the model's labels fits the text");

  await page.getByLabel("Always assign the best topic").check();
  await expect(rowOf(page, "stranger.txt")).toContainText(/fish|tax/);
  await expect(rowOf(page, "stranger.txt")).not.toContainText("None of");
});
