import { expect, type Page } from "@playwright/test";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { contracts, isAbout } from "../cli/contracts.js";
import { drawLines, pdf, workbookWithNotes } from "../package/documents.js";
import { jsonLines, markup, pandect } from "../package/models.js";
import { sheetRows } from "../package/sheets.js";
import { expectAccessible } from "./axe.js";
import { test } from "./site.js";
import { breakWorker, button, download, drop, goTo, tableRows } from "./user.js";

const pile = contracts(24);
const files = {
  ...Object.fromEntries(pile.map(({ id, text }) => [`room/${id}`, text])),
  "room/again.txt": pile[0].text,
  "room/broken.pdf": "%PDF-1.7 and no more",
  "room/paged.pdf": pdf([
    drawLines("1. The goods and the invoice shall go by carrier to the warehouse of any party."),
    drawLines(
      "2. The merger and takeover of any voting shares shall pass ownership",
      "and control to the successor party.",
    ),
  ]),
  "room/markup.txt": `1. The merger or takeover of ownership ${markup} passes the voting shares to the successor.`,
};

const mark = (page: Page) => page.getByRole("region", { name: "The passage in its context" }).locator("mark");
const finds = (page: Page) => page.getByRole("region", { name: "Found so far" });
const missed = (page: Page) => page.getByRole("region", { name: "What may have been missed" });
const whenOpen = (page: Page) => expect(button(page, "Yes")).toBeEnabled();

async function start(page: Page, query: string) {
  await page.getByLabel("The issue, in a few words").fill(query);
  await page.keyboard.press("Enter");
}

async function judge(page: Page, times: number) {
  for (let left = times; left > 0; left--) {
    await whenOpen(page);
    await page.keyboard.press(isAbout("control", await mark(page).innerText()) ? "y" : "n");
  }
}

test.beforeEach(async ({ page, site, disk, madeUpModel }) => {
  const path = join(disk.folder, "clauses.pandect");
  pandect(
    "train",
    "--data",
    disk.write("marked.jsonl", jsonLines(contracts(60, 2))),
    "--title",
    "Made-up clauses",
    "--out",
    path,
  );
  await site.publish({ "topics.pandect": madeUpModel, "clauses.pandect": readFileSync(path) });
  disk.save(files);
  await page.goto(`${site.url}#find`);
  await page.getByRole("heading", { name: "Drop files" }).waitFor();
  await drop(page, [join(disk.folder, "room")]);
  await page.getByText("The list has 28 documents").waitFor();
});

test("a query leads through verdicts, a reload and a sample to the report", async ({ page, disk, context }) => {
  await expectAccessible(page);
  await start(page, "merger ownership");
  await judge(page, 10);
  await expect(finds(page)).toContainText("8 documents found in 10 passages read. 2 read since the last find.");
  await expect(finds(page).getByRole("listitem").filter({ hasText: "paged.pdf" })).toContainText("page 2");
  await expect(missed(page)).toContainText("no random sample has been drawn");
  await expectAccessible(page);

  await page.getByLabel("Number").fill("70");
  await expect(missed(page)).toContainText("Check 9 of the 18 documents");
  await button(page, "Draw the sample").dblclick();
  await button(page, "Draw them").click();
  await expect(page.getByRole("heading", { name: "Sample 1 of 9" })).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "No").dblclick();
  await button(page, "Finish later").click();
  await expect(missed(page)).toContainText("8 are still to be checked");

  await page.reload();
  await expect(page.getByText("Add your files again:")).toBeVisible();
  await expect(finds(page)).toContainText("8 documents found in 10 passages read");
  await expect(missed(page)).toContainText("Nothing can be said yet");
  await drop(page, [join(disk.folder, "room")]);
  await page.getByText("The list has 28 documents").waitFor();
  await button(page, "Check the sample: 8 left").click();
  for (let left = 8; left > 0; left--) await button(page, "No").click();

  const statement =
    "8 relevant documents were found. With 95% confidence, at most 3 of the other 9 documents are relevant, so at least 72% were found. This does not cover 1 file";
  await expect(missed(page)).toContainText(statement);
  await expect(page.getByRole("list", { name: "Not covered" })).toContainText("room/broken.pdf");

  const report = await context.newPage();
  const requests: string[] = [];
  report.on("request", (request) => requests.push(request.url()));
  await report.setContent((await download(page, "Download the report")).text);
  const checksum = createHash("sha256").update(pile[0].text).digest("hex");
  for (const part of [
    statement,
    markup,
    checksum,
    "room/again.txt",
    "Page 2, characters",
    "Drawn: 9 of 18",
    "Assumptions",
  ]) {
    await expect(report.getByRole("main")).toContainText(part);
  }
  await expect(report.locator("img, script")).toHaveCount(0);
  expect(requests).toEqual([]);
});

test("issues from an example and from a ready kind stay apart, and a slip can be undone", async ({ page }) => {
  await page.getByLabel("An example of such a passage").fill("The underwriter of the policy sends a certificate.");
  await button(page, "Start finding").dblclick();
  await whenOpen(page);
  const first = await mark(page).innerText();
  expect(isAbout("insurance", first)).toBe(true);
  await page.keyboard.type("nn");
  await expect(finds(page)).toContainText("0 documents found in 1 passage read");
  await page.keyboard.press("u");
  await expect(mark(page)).toHaveText(first);

  await page.getByRole("link", { name: "New issue" }).click();
  await page.getByLabel("A ready kind of clause").selectOption("control");
  await button(page, "Start finding").click();
  await judge(page, 2);
  await expect(finds(page)).toContainText("2 documents found");
  await page.getByRole("link", { name: "Example 1" }).click();
  await expect(finds(page)).toContainText("0 documents found in 0 passages read");
  await page.reload();
  await expect(page.getByText("Paste it again")).toBeVisible();
  await button(page, "Remove this issue").click();
  await button(page, "Remove it").click();
  await expect(page.getByRole("list", { name: "Issues" }).getByRole("link")).toHaveText(["control", "New issue"]);
});

test("a phrase is found on this screen and in the list, and its passage can be marked", async ({ page }) => {
  await start(page, "change of control");
  await page.getByLabel("Words, or a phrase").fill('"Ownership and control to the"');
  await expect(page.getByText("1 document holds these words. 1 file could not be searched whole.")).toBeVisible();
  await page.getByRole("list", { name: "Matches" }).getByRole("button", { name: "room/paged.pdf" }).click();
  await page.locator(".sought").getByRole("button", { name: "Mark relevant" }).click();
  await page.keyboard.press("Escape");
  await expect(finds(page)).toContainText("1 document found");

  await goTo(page, "Documents");
  await page.getByLabel("Text", { exact: true }).fill('"ownership and control to the"');
  await expect(tableRows(page)).toHaveCount(1);
  await expect(tableRows(page).locator("mark")).toHaveText("ownership and control to the");
  await page.getByLabel("Text", { exact: true }).fill("");
  await expect(tableRows(page)).toHaveCount(28);
});

test("a workbook of which a sheet was left out is not covered", async ({ page, disk }) => {
  await drop(page, disk.save({ "book.xlsx": await workbookWithNotes() }));
  await start(page, "merger");
  await expect(page.getByRole("list", { name: "Not covered" })).toContainText("book.xlsx: left out 1 sheet");
});

test("after a crash it goes on where it was", async ({ page }) => {
  await start(page, "merger ownership");
  await judge(page, 1);
  await whenOpen(page);
  for (const worker of page.workers()) await breakWorker(worker);
  await page.keyboard.press("y");
  await button(page, "Try again").first().click();
  await judge(page, 1);
  await expect(finds(page)).toContainText("3 documents found");
});

test("the table of clauses links each cell to its passage, takes corrections, and exports quotations", async ({
  page,
}) => {
  await goTo(page, "Clauses");
  await button(page, "Use “Made-up clauses”").click();
  const line = (name: string) =>
    page.getByRole("table", { name: "Clauses" }).getByRole("row").filter({ hasText: name });
  await expect(line("Document")).toContainText("control finds 100%");
  await expect(line("room/paged.pdf").getByRole("cell")).toHaveText(["Page 2", "none found"]);
  await expect(line("room/broken.pdf").getByRole("cell")).toHaveText([/^Not searched: /]);
  await expectAccessible(page);

  await button(page, "Found: insurance in room/c12.txt").click();
  expect(isAbout("insurance", await page.locator(".clause.chosen").innerText())).toBe(true);
  await expect(page.getByRole("note")).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "Reject insurance").click();
  await expect(page.getByRole("note")).toHaveText(["control"]);
  await button(page, "The table").click();
  await expect(line("room/c12.txt").getByRole("cell")).toHaveText(["Found", "rejected by you"]);

  const rows = await sheetRows((await download(page, "Export Excel")).bytes);
  const cellsOf = (name: string) => rows.find(([own]) => own === name)!.slice(-3, -1);
  expect(cellsOf("room/paged.pdf")).toEqual([
    expect.stringMatching(/^Page 2: 2\. The merger .* party\.$/),
    "none found",
  ]);
  expect(rows.find(([own]) => own === "room/broken.pdf")!.slice(-2)).toEqual(["not searched", "not searched"]);
  await goTo(page, "Model");
  await expect(page.getByRole("row", { name: "control" })).toContainText("100%");
});
