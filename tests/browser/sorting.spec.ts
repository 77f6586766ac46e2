import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dataRoom, kinds } from "../cli/data-room.js";
import { strangers } from "../cli/made-up.js";
import { drawLines, pdf } from "../package/documents.js";
import { pandect } from "../package/models.js";
import { sheetRows, zipContents } from "../package/sheets.js";
import { expectAccessible } from "./axe.js";
import { test } from "./site.js";
import {
  breakWorker,
  wouldAsk,
  button,
  download,
  drop,
  expectBatch,
  exportedRows,
  filedUnder,
  goTo,
  rowOf,
  tableRows,
} from "./user.js";

const room = dataRoom(48);
const roomFiles = Object.fromEntries(room.map(({ key, text }) => [`room/${key}`, text]));
const categoriesBox = (page: Page) => page.getByLabel("Your categories, one to a line");
const folder = (page: Page, name: string) =>
  page.getByRole("region", { name: "Categories" }).getByRole("button", { name: new RegExp(`^${name} \\d`) });
const settled = (page: Page) => page.locator(".moved[aria-busy=false]").waitFor({ state: "attached" });

async function expectCounts(page: Page, counts: Record<string, number>) {
  for (const [name, documents] of Object.entries(counts))
    await expect(folder(page, name)).toHaveText(`${name} ${documents}`);
}

async function moveTo(page: Page, names: string[], category: string) {
  for (const name of names) await page.getByLabel(`Select ${name}`, { exact: true }).check();
  await page.getByRole("combobox", { name: /^Move \d+ to/ }).fill(category);
  await page.getByRole("option", { name: category }).first().click();
}

/** Returns the name of the document. */
async function confirmAs(page: Page, kindOf: (name: string) => string): Promise<string> {
  const heading = page.locator(".review h1");
  const name = await heading.innerText();
  await button(page, `Accept ${kindOf(name)}`).click();
  await expect(filedUnder(page)).toHaveText(`Filed under: ${kindOf(name)}`);
  await button(page, "Confirm and go on").click();
  await expect(heading.getByText(name, { exact: true })).toBeHidden();
  return name;
}

test.beforeEach(async ({ page, site }) => {
  site.offer("topics");
  await page.goto(site.url);
});

test("typed categories and a dropped folder become, through corrections, a zip of the very files", async ({
  page,
  disk,
}) => {
  const others = {
    "room/more/0.txt": `${room[0].text} ${room[4].text}`,
    "room/loan.pdf": pdf([drawLines(...dataRoom(1, 5, ["Loans"])[0].text.match(/(\S+ ?){1,7}/g)!)]),
    "room/photo.png": Buffer.from([0x89, 0x50, 0, 0xff]),
    "room/recipe.txt": strangers.recipe,
  };
  const paths = disk.save({ ...roomFiles, ...others });
  // Two of these names say nothing, so only verdicts can tell what they hold.
  const nameOf = { Leases: "Leases", Employment: "Employment", Loans: "07", Patents: "../Q: 9" };
  await categoriesBox(page).fill(Object.values(nameOf).join("\n"));
  await expectAccessible(page, "the first screen");
  await button(page, "Sort into these categories").dblclick();
  await drop(page, [join(disk.folder, "room")]);
  await expectBatch(page, "51 to review, 0 reviewed, 1 failed");

  await folder(page, "All documents").click();
  await page.getByLabel("Name", { exact: true }).fill("recipe");
  await page.getByLabel("Select all 1").check();
  await button(page, "Move to None of these").click();
  await button(page, "Review the most useful next").click();
  const kindOf = (name: string) => room.find(({ key }) => name.endsWith(`/${key}`))?.kind ?? "Loans";
  const seen = [];
  while (seen.length < 10) seen.push(await confirmAs(page, (name) => nameOf[kindOf(name)]));
  expect(new Set(seen).size).toBe(10);
  await goTo(page, "Documents");
  await expectCounts(page, { Leases: 13, Employment: 12, "07": 13, "../Q: 9": 12, "None of these": 1, Unreadable: 1 });
  await folder(page, "All documents").click();
  await expectAccessible(page, "the pile");

  const { "index.xlsx": index, ...files } = await zipContents((await download(page, "Download sorted folders")).bytes);
  const places = new Map((await sheetRows(index)).slice(1).map(([id, place]) => [id, place]));
  expect(Object.keys(files)).toHaveLength(paths.length);
  for (const [id, place] of places) expect(files[place].equals(readFileSync(join(disk.folder, id))), id).toBe(true);
  expect(Object.fromEntries(places)).toMatchObject({
    "room/0.txt": "Leases/0.txt",
    "room/more/0.txt": "Leases/0 (2).txt",
    "room/3.txt": "___Q_ 9/3.txt",
    "room/loan.pdf": "07/loan.pdf",
    "room/photo.png": "Unreadable/photo.png",
    "room/recipe.txt": "None of these/recipe.txt",
  });
  expect((await sheetRows((await download(page, "Export Excel")).bytes)).find(([id]) => id === "room/2.txt")?.[1]).toBe(
    "07",
  );

  // The saved model sorts as the page did.
  await goTo(page, "Model");
  const saved = await download(page, /^Save the model/);
  const fresh = dataRoom(8, 2);
  const answers = disk.predict(
    disk.write(saved.name, saved.bytes),
    fresh.map(({ text }) => text),
    1,
  );
  expect(answers.map(({ labels }) => labels[0].id)).toEqual(fresh.map(({ kind }) => nameOf[kind]));
});

test.describe("with a pile under its categories", () => {
  test.beforeEach(async ({ page, disk }) => {
    disk.save(roomFiles);
    await categoriesBox(page).fill("Leases\nEmployment\nLoans");
    await drop(page, [join(disk.folder, "room")]);
    await expectBatch(page, "48 to review");
  });

  test("a verdict shows what it moved, and nothing that was confirmed moves", async ({ page }) => {
    await moveTo(page, ["room/47.txt"], "Leases");
    await expectBatch(page, "1 reviewed");
    await moveTo(page, ["room/3.txt", "room/7.txt", "room/11.txt", "room/15.txt"], "Inventions");
    await expectCounts(page, { Inventions: 11, Leases: 13 });
    await button(page, "7 other documents").click();
    await expect(tableRows(page)).toHaveText(Array(7).fill(/Inventions.*Moved from/));
    await folder(page, "Leases").click();
    await expect(rowOf(page, "room/47.txt")).toContainText("Reviewed");
    await button(page, "Undo").click();
    await expect(folder(page, "Inventions")).toBeHidden();
  });

  test("a crashed learner starts again from the verdicts", async ({ page }) => {
    await settled(page);
    await breakWorker(page.workers().at(-1)!);
    await moveTo(page, ["room/3.txt", "room/7.txt", "room/11.txt", "room/15.txt"], "Loans");
    await expect(page.getByRole("alert")).toContainText("Pandect could not learn");
    await button(page, "Try again").click();
    await expectCounts(page, { Loans: 24 });
  });

  test("a reload keeps the names to leave out, and hides neither missing texts nor unreviewed files", async ({
    page,
  }) => {
    await moveTo(page, ["room/0.txt"], "Leases");
    await goTo(page, "Model");
    await page.getByLabel("Words to leave out").fill("Quorvane");
    await goTo(page, "Privacy");
    await expect.poll(() => wouldAsk(page)).toBe(false);
    await page.reload();
    await goTo(page, "Model");
    await expect(page.getByLabel("Words to leave out")).toHaveValue("Quorvane");
    await button(page, /^Save the model/).click();
    await expect(page.getByRole("alertdialog")).toContainText("Save it without 1 review?");
    await button(page, "Not yet").click();
    await goTo(page, "Documents");
    await expect(page.locator(".estimate")).toContainText("Add your files again");
  });

  test("a hidden document and a table are in the zip too", async ({ page, disk }) => {
    const table = `owner,text\nAda,${room[4].text} again`;
    disk.save({ "more/.draft.txt": `${room[0].text} again`, "more/.DS_Store": "", "more/notes.csv": table });
    await drop(page, [join(disk.folder, "more")]);
    await expectBatch(page, "50 to review, 0 reviewed, 0 failed");
    const files = await zipContents((await download(page, "Download sorted folders")).bytes);
    expect(files["Unsure/notes.csv"].toString()).toBe(table);
    expect(Object.keys(files)).toEqual(expect.arrayContaining(["Leases/_draft.txt", "Leases/1.txt"]));
  });

  test("categories are renamed, merged, added and deleted, and the verdicts last, through a reload too", async ({
    page,
    disk,
  }) => {
    await folder(page, "Leases").click();
    await page.getByLabel(/^Select all/).check();
    await button(page, /^Confirm \d+$/).click();
    await folder(page, "All documents").click();
    await moveTo(page, ["room/2.txt"], "Loans");
    await moveTo(page, ["room/1.txt"], "Employment");
    await page.getByRole("link", { name: "Edit" }).click();
    const line = (name: string) => page.getByRole("listitem", { name, exact: true });
    await line("Leases").getByLabel("Name", { exact: true }).fill("Property");
    await page.keyboard.press("Enter");
    await page.getByLabel("More categories").fill("Patents, designs");
    await button(page, "Add them").click();
    await line("Loans").getByLabel("Merge into").fill("Property");
    await page.keyboard.press("Enter");
    await expectAccessible(page, "the categories");
    await button(page, "Delete Employment").click();
    await button(page, "Delete it").click();
    await expect(page.getByRole("list", { name: "Categories" }).locator("> li")).toHaveCount(2);

    await button(page, "Back to the documents").click();
    await page.reload();
    await button(page, "Download sorted folders").click();
    await expect(page.getByRole("alert")).toContainText("Add the same folder here");
    await drop(page, [join(disk.folder, "room")]);
    await expectCounts(page, { "Patents, designs": 12 });
    const rows = await exportedRows(page);
    expect(rows.slice(0, 3).map(({ labels, reviewed }) => reviewed && labels)).toEqual([
      ["Property"],
      false,
      ["Property"],
    ]);
  });

  test("a spot check holds the sort still, counts its mistakes, and lapses when teaching goes on", async ({
    page,
    disk,
  }) => {
    await settled(page);
    const before = await exportedRows(page);
    await button(page, "Check 30 at random").click();
    const rightOf = (name: string) => room.find(({ key }) => name === `room/${key}`)!.kind.replace("Patents", "Loans");
    const drawn: string[] = [];
    while (drawn.length < 30) drawn.push(await confirmAs(page, rightOf));
    const right = before.filter(({ id, labels }) => drawn.includes(id) && labels[0] === rightOf(id)).length;
    await expect(page.locator(".estimate")).toContainText(
      `About ${Math.round((100 * right) / 30)}% of the 18 unreviewed`,
    );
    const unreviewed = (rows: typeof before) => rows.filter(({ id }) => !drawn.includes(id));
    await goTo(page, "Model");
    const saved = await download(page, /^Save the model/);
    expect(JSON.parse(pandect("info", disk.write(saved.name, saved.bytes), "--format", "json")).documents).toBe(30);
    await goTo(page, "Documents");
    expect(unreviewed(await exportedRows(page))).toEqual(unreviewed(before));

    await moveTo(page, [unreviewed(before)[0].id], "Leases");
    await expect(page.locator(".estimate")).toContainText("Check some documents drawn at random");
  });
});

test("a user with no list gets groups, and one with a table keeps its codes", async ({ page, disk }) => {
  disk.save(roomFiles);
  await button(page, "Sort into these categories").click();
  await expect(page.getByRole("alert")).toContainText("Type some categories first");
  await drop(page, [join(disk.folder, "room")]);
  await button(page, "Suggest groups from my files").click();
  await expect(categoriesBox(page)).toHaveValue(/^(\w+, \w+, \w+\n?){4}$/);
  await button(page, "Sort into these categories").click();
  await expect(page.locator(".folders li:not(.apart) .tally")).toHaveText(Array(4).fill("12"));

  await goTo(page, "Start");
  const table = ["id;name", ...kinds.map((kind, at) => `0${at};${kind}`)].join("\n");
  await page.getByLabel("Open a table or SKOS file").setInputFiles(disk.write("ours.csv", table));
  await expect(categoriesBox(page)).toHaveValue(kinds.join("\n"));
  await page.getByLabel("several").check();
  await button(page, "Sort into these categories").click();
  await expectCounts(page, { Loans: 12 });
  expect((await exportedRows(page))[2].labels).toEqual(["02"]);
});

test("reviews under a ready scheme teach too, and its saved version keeps the old topics", async ({ page, disk }) => {
  const texts = ["cod herring vessel quota", ...dataRoom(6, 3, ["Leases"]).map(({ text }) => text)];
  await button(page, "topics").click();
  await drop(page, disk.save(Object.fromEntries(texts.map((text, at) => [`${at}.txt`, text]))));
  await expectBatch(page, "7 to review");
  await moveTo(page, ["1.txt", "2.txt", "3.txt"], "Leases");
  await expect(rowOf(page, "6.txt")).toContainText(/Leases.*Moved from None of these/);
  await goTo(page, "Model");
  const saved = await download(page, /^Save the model/);
  const answers = disk.predict(disk.write(saved.name, saved.bytes), [texts[0], texts[6]], 1);
  expect(answers.map(({ labels }) => labels[0].id)).toEqual(["fish", "Leases"]);
});
