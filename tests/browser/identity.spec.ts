import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { madeUp } from "../cli/made-up.js";
import { drawLines, pdf } from "../package/documents.js";
import { corpus, jsonLines, pandect } from "../package/models.js";
import { fishing, taxes } from "./acts.js";
import { test } from "./site.js";
import { button, chosenScheme, confirm, correct, download, drop, expectBatch, exportedRows, goTo } from "./user.js";
import { open, retitle, rowOf, schemeChoice, tableRows, trainOn, wouldAsk } from "./user.js";

const names = (page: Page) => tableRows(page).locator("th");
const schemes = (page: Page) => schemeChoice(page).getByRole("option");

test("files that only look alike are told apart, and true copies are shown as copies", async ({ page, site, disk }) => {
  site.offer("topics");
  await open(page, site);
  const scan = (picture: string) => pdf([`${drawLines(taxes)}\n% ${picture}`]);
  await drop(page, disk.save({ "1.pdf": scan("a lease"), "2.pdf": scan("a will"), "3.pdf": scan("a lease") }));
  await correct(page, "1.pdf", "taxation", "fisheries");
  await expect(tableRows(page)).toHaveText([/fisheries.*Reviewed/, /taxation.*To review/, /Copy of 1.pdf.*Reviewed/]);

  await drop(page, disk.save({ "a/act.html": `<p>${fishing}`, "a/doc.pdf": "%PDF-1.4 broken" }));
  await expectBatch(page, "1 failed");
  await drop(page, disk.save({ "b/act.html": `<p>${taxes}`, "b/doc.pdf": pdf([drawLines(fishing)]) }));
  await expectBatch(page, "7 documents");
  await drop(page, [join(disk.folder, "a/act.html")]);
  await expectBatch(page, "7 documents: 4 to review, 2 reviewed, 1 failed. Already in the list: 1");
  await expect(names(page).nth(5)).toHaveText(/^act.html \(2\)\d+ bytes, changed/);
  expect((await exportedRows(page)).map(({ id, copy_of }) => [id, copy_of ?? []].flat().join(" = "))).toEqual([
    "1.pdf",
    "2.pdf",
    "3.pdf = 1.pdf",
    "act.html",
    "doc.pdf",
    "act.html (2)",
    "doc.pdf (2)",
  ]);
});

test("reviews follow a scheme to a new file name, and no other scheme inherits them", async ({
  page,
  site,
  disk,
  madeUpModel,
}) => {
  await site.publish({ "topics.pandect": madeUpModel });
  await open(page, site);
  await drop(page, disk.save({ "levy.txt": taxes }));
  await correct(page, "levy.txt", "taxation", "fisheries");

  const stranger = join(disk.folder, "stranger.pandect");
  pandect("train", "--data", disk.write("other.jsonl", jsonLines(madeUp(1).rows(12))), "--out", stranger);
  const retrained = (title: string, rows: object[], ...options: string[]) =>
    readFileSync(disk.trainOn(rows, title, ...options));
  const { scheme_id: id } = JSON.parse(pandect("info", disk.write("first", madeUpModel), "--format", "json"));
  const wine = ["red", "white"].map((kind) => ({ text: `${kind} wine grape`, labels: ["wine"] }));
  for (const [name, model] of Object.entries({
    "more examples.pandect": retrained("Made-up topics", corpus().slice(9)),
    "one more topic.pandect": retrained("Made-up topics", [...corpus(), ...wine]),
    "another title.pandect": retrained("Ours in 2027", corpus(), "--scheme-id", id),
  })) {
    await site.publish({ [name]: model, "topics.pandect": readFileSync(stranger) });
    await page.reload();
    await schemeChoice(page).selectOption({ index: 0 });
    await expect(rowOf(page, "levy.txt"), name).toContainText(/fisheries.*Reviewed/);
  }
  await schemeChoice(page).selectOption({ index: 1 });
  await expect(page.getByText("1 document reviewed under “Ours in 2027”")).toBeVisible();
  await expectBatch(page, "0 reviewed");
});

test("reviews are copied into a scheme with the same topics only when the user says so", async ({
  page,
  site,
  disk,
}) => {
  site.offer("first", "second");
  await open(page, site);
  await drop(page, disk.save({ "levy.txt": taxes }));
  await correct(page, "levy.txt", "taxation", "fisheries");
  await schemeChoice(page).selectOption({ index: 1 });
  await expectBatch(page, "1 to review, 0 reviewed");
  await button(page, "Copy them into this scheme").click();
  await button(page, "Copy them").click();
  await expect(rowOf(page, "levy.txt")).toContainText(/fisheries.*Reviewed/);
});

test("the page asks whether an untitled model with the same labels is a new version", async ({ page, site, disk }) => {
  const [privileged, urgent] = ["privileged", "urgent"].map((name, seed) => {
    const rows = ["yes", "no", "unsure"].flatMap((label, at) =>
      [0, 1, 2].map(() => ({ text: madeUp(seed + at + 1).noise(30), labels: [label] })),
    );
    const file = join(disk.folder, `${name}.pandect`);
    pandect("train", "--data", disk.write("rows.jsonl", jsonLines(rows)), "--method", "svm", "--out", file);
    return file;
  });
  site.offer("topics");
  await open(page, site);
  await drop(page, [privileged, ...disk.save({ "levy.txt": taxes })]);
  await expect(chosenScheme(page)).toHaveText(/^privileged/);
  await confirm(page, "levy.txt");
  await drop(page, [urgent]);
  await button(page, "It is another scheme").click();
  await expect(schemes(page)).toHaveText([/^topics/, /^privileged/, /^urgent/]);
  await expectBatch(page, "0 reviewed");
});

test("a reload keeps the tab's own scheme", async ({ page, context, site }) => {
  site.offer("first", "second");
  await open(page, site);
  const other = await context.newPage();
  await open(other, site);
  await schemeChoice(other).selectOption({ index: 1 });
  await page.reload();
  await expect(chosenScheme(page)).toHaveText(/^first/);
});

test.describe("a list of categories", () => {
  const examples = (seed: number) => jsonLines(madeUp(seed).rows(20));

  test.beforeEach(async ({ page, site, disk }) => {
    site.offer("topics");
    await open(page, site);
    await trainOn(page, disk.save({ "first.jsonl": examples(1) }));
  });

  test("neither replaces another with the usual name, nor shares its reviews", async ({ page }) => {
    await goTo(page, "Start");
    await page.getByLabel("Your categories").fill("fish\ntax");
    await button(page, "Sort into these categories").click();
    await expect(schemes(page)).toHaveText([/^topics/, "Our categories", "Our categories 2"]);
    await expectBatch(page, "20 to review, 0 reviewed");
    await button(page, "Switch to that scheme").click();
    await expectBatch(page, "0 to review, 20 reviewed");
  });

  test("gives its name and its reviews to its saved model, which goes on learning", async ({ page, disk }) => {
    await retitle(page, "Leases");
    await button(page, "Update the model").click();
    const { name, bytes } = await download(page, /^Save the model/);
    const file = disk.write(name, bytes);
    expect([name, JSON.parse(pandect("info", file, "--format", "json")).title]).toEqual(["Leases.pandect", "Leases"]);

    await goTo(page, "Documents");
    await page.reload();
    await drop(page, [file, ...disk.save({ "act.txt": madeUp(9).act("fish"), "new.txt": madeUp(9).act("waste") })]);
    await expect(chosenScheme(page)).toHaveText(/^Leases.*MB/);
    await expectBatch(page, "2 to review, 20 reviewed");
    await button(page, "new.txt").click();
    await page.getByRole("combobox", { name: "Add a topic" }).fill("waste");
    await page.keyboard.press("Enter");
    await confirm(page);
    await goTo(page, "Model");
    const later = disk.write("later.pandect", (await download(page, /^Save the model/)).bytes);
    expect(JSON.parse(pandect("info", later, "--format", "json"))).toMatchObject({ labels: 3, documents: 21 });
    expect(await wouldAsk(page)).toBe(false);
  });
});
