import { expect, type Page } from "@playwright/test";
import { fishing, taxes } from "./acts.js";
import { test } from "./site.js";
import { assigned, button, confirm, documentBox, drop, expectBatch, exportedRows, filedUnder } from "./user.js";
import { goTo, open, parcelsOf, remember, tableRows } from "./user.js";

test.beforeEach(async ({ page, site, disk }) => {
  site.offer("topics");
  await open(page, site);
  // A character outside the first plane would shift every mark if offsets were counted wrongly.
  await drop(page, disk.save({ "both.txt": `📜 This act concerns ${fishing}, and ${taxes}`, "tax.txt": taxes }));
  await expectBatch(page, "2 to review");
  await button(page, "Review in order").press("Enter");
});

const title = (page: Page) => page.getByRole("heading", { level: 1 });
const badge = (page: Page) => page.locator(".review .badge");
const addField = (page: Page) => page.getByRole("combobox", { name: "Add a topic" });

async function press(page: Page, ...keys: string[]) {
  await expect(button(page, "Confirm and go on")).toBeEnabled();
  for (const key of keys) await page.keyboard.press(key);
}

test("choosing a topic shows its place, and highlights its evidence", async ({ page }) => {
  const marked = async () => (await page.locator("mark:not(.against)").allTextContents()).join(" ");
  for (const [topic, word, otherWord] of [
    ["fisheries", "herring", "income"],
    ["taxation", "income", "herring"],
  ]) {
    const line = assigned(page).getByRole("button", { name: new RegExp(`^${topic}`) });
    await expect(line).toContainText(/%.*Law/);
    await line.click();
    await expect(page.getByRole("heading", { name: `Evidence for “${topic}”` })).toBeVisible();
    await expect.poll(marked).toMatch(new RegExp(`\\b${word}\\b`));
    expect(await marked()).not.toContain(otherWord);
  }
});

test("a topic's best passage is set off when it is asked for, and only for that topic", async ({ page }) => {
  const passage = page.locator(".best-passage");
  await button(page, "Show the best passage").dblclick();
  await expect(passage).toContainText("This act concerns");
  await assigned(page).locator(".name").last().click();
  await expect(passage).toHaveCount(0);
});

test("a review needs only the keyboard", async ({ page }) => {
  await page.locator("mark").first().waitFor();
  const [first, second] = await assigned(page).locator(".name").allTextContents();

  await press(page, "e");
  await expect(page.locator("mark[aria-current]")).toHaveCount(1);
  await press(page, "a", "ArrowDown", "r");
  await expect(button(page, `Accept ${first}`)).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, `Reject ${second}`)).toHaveAttribute("aria-pressed", "true");
  await press(page, "t");
  await page.keyboard.type("data prot");
  await press(page, "Enter");
  await expect(filedUnder(page)).toHaveText(`Filed under: ${first}; data protection`);

  await press(page, "c");
  await expect(page.getByRole("heading", { name: "tax.txt" })).toBeFocused();
  await press(page, "c");
  await expectBatch(page, "0 to review, 2 reviewed");
  await expect(button(page, "tax.txt")).toBeFocused();
  await expect(tableRows(page)).toHaveText([new RegExp(`${first}.*data protection`), /taxation/]);
});

test("a document is reviewed only once confirmed, and a key pressed again changes nothing", async ({ page }) => {
  await expect(page.getByText("Scheme: topics")).toBeVisible();
  await press(page, "ArrowRight");
  await expect(title(page)).toHaveText("tax.txt");
  await addField(page).fill("Leases");
  await press(page, "Enter", "r", "r");
  await expect(filedUnder(page)).toHaveText("Filed under: taxation");
  await expect(badge(page)).toHaveText("To review");

  await press(page, "c");
  await button(page, "tax.txt").click();
  await press(page, "ArrowDown", "a", "a");
  await expect(button(page, "Accept taxation")).toHaveAttribute("aria-pressed", "true");
  await expect(badge(page)).toHaveText("Reviewed");
  await button(page, "Remove my review").click();
  await expect(badge(page)).toHaveText("To review");
});

test("a double click or a double tap confirms one document", async ({ page }) => {
  await button(page, "Confirm and go on").dblclick({ delay: 50 });
  await expect(title(page)).toHaveText("tax.txt");
  await press(page, "u");
  await expect(title(page)).toHaveText("both.txt");
  await expect(button(page, "Undo")).toBeDisabled();

  // Each tap of a phone counts as a first click.
  await button(page, "Confirm and go on").evaluate(async () => {
    for (let taps = 0; taps < 2; taps++) {
      document.querySelector(".verdicts .primary")!.dispatchEvent(new MouseEvent("click", { detail: 1 }));
      await new Promise((drawn) => setTimeout(drawn));
    }
  });
  await button(page, "All documents").click();
  await expectBatch(page, "1 to review, 1 reviewed");
});

test("a key that bounces confirms one document", async ({ page }) => {
  await expect(button(page, "Confirm and go on")).toBeEnabled();
  await page.evaluate(async () => {
    for (let presses = 0; presses < 2; presses++) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "c", bubbles: true }));
      await new Promise((drawn) => setTimeout(drawn));
    }
  });
  await button(page, "All documents").click();
  await expectBatch(page, "1 to review, 1 reviewed");
});

test("undo goes back through the documents, and redo forward", async ({ page }) => {
  await button(page, "Reject taxation").click();
  await press(page, "c");
  await expect(title(page)).toHaveText("tax.txt");
  await press(page, "c");
  await expectBatch(page, "0 to review, 2 reviewed");

  await button(page, "Undo").click();
  await expect(title(page)).toHaveText("tax.txt");
  await press(page, "Control+z");
  await expect(title(page)).toHaveText("both.txt");
  await expect(badge(page)).toHaveText("To review");
  await expect(filedUnder(page)).toHaveText("Filed under: fisheries");
  await press(page, "u");
  await expect(page.getByText("Undone: rejecting taxation.")).toBeVisible();
  await expect(filedUnder(page)).toContainText("taxation");
  await press(page, "Control+Shift+z", "Control+y");
  await expect(badge(page)).toHaveText("Reviewed");
});

test("the next document opens afresh, and a scheme's topic is never added as a new one", async ({ page }) => {
  await page.setViewportSize({ width: 1000, height: 620 });
  await addField(page).fill("Data Protection");
  await page.getByRole("heading", { name: "Topics" }).click();
  await addField(page).focus();
  await press(page, "Enter");
  await addField(page).fill("left behind");
  const scroller = page.locator(".scroller");
  expect(await scroller.evaluate((list) => ((list.scrollTop = 500), list.scrollTop))).toBeGreaterThan(0);

  await button(page, "Confirm and go on").click();
  await expect(addField(page)).toHaveValue("");
  expect(await scroller.evaluate((list) => list.scrollTop)).toBe(0);
  await addField(page).fill("fish");
  await page.getByRole("option", { name: "fish New topic" }).click();
  await confirm(page);
  const [both, tax] = await exportedRows(page);
  expect([both.labels.at(-1), tax.labels, tax.names]).toEqual(["data", ["tax", "fish (added)"], ["taxation", "fish"]]);
});

test("Back shows the document that was there, and a reload keeps it open", async ({ page }) => {
  await button(page, "All documents").click();
  await button(page, "tax.txt").click();
  await page.goBack();
  await page.goBack();
  await expect(title(page)).toHaveText("both.txt");
  expect(page.url()).not.toContain("both");
  await page.reload();
  await expect(page.getByText("Add both.txt again to review it")).toBeVisible();
});

test("with its text remembered, the open document survives a reload", async ({ page }) => {
  await goTo(page, "Privacy");
  await remember(page).check();
  await expect.poll(() => parcelsOf(page, "text")).toBe(1);
  await page.goBack();
  await page.reload();
  await expect(title(page)).toHaveText("both.txt");
  await press(page, "c");
  await expect(title(page)).toHaveText("tax.txt");
});

test("on a phone, the topics and the evidence are both on the first screen", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const part of [
    assigned(page).getByRole("listitem").first(),
    page.locator("mark").first(),
    button(page, "Confirm and go on"),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByRole("list", { name: "What the colours mean" })).toContainText("Strongly for");
  await goTo(page, "Paste");
  await documentBox(page).fill(taxes);
  await expect(assigned(page).getByRole("listitem").first()).toBeInViewport({ ratio: 1 });
});
