import { expect } from "@playwright/test";
import { fishing, taxes } from "./acts.js";
import { test } from "./site.js";
import { assigned, button, drop, expectBatch, filedUnder, open, tableRows } from "./user.js";

test.beforeEach(async ({ page, site, disk }) => {
  site.offer("topics");
  await open(page, site);
  // A character outside the first plane would shift every mark if offsets were counted wrongly.
  await drop(page, disk.save({ "both.txt": `📜 This act concerns ${fishing}, and ${taxes}`, "tax.txt": taxes }));
  await expectBatch(page, "2 to review");
  await button(page, "Start reviewing").press("Enter");
});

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

test("a review needs only the keyboard", async ({ page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.locator("mark").first().waitFor();
  const [first, second] = await assigned(page).locator(".name").allTextContents();

  await press("e");
  await expect(page.locator("mark[aria-current]")).toHaveCount(1);
  await press("a", "ArrowDown", "r");
  await expect(button(page, `Accept ${first}`)).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, `Reject ${second}`)).toHaveAttribute("aria-pressed", "true");
  await press("t");
  await page.keyboard.type("data prot");
  await press("Enter");
  await expect(filedUnder(page)).toHaveText(`Filed under: ${first}; data protection`);

  await press("c");
  await expect(page.getByRole("heading", { name: "tax.txt" })).toBeFocused();
  await press("c");
  await expectBatch(page, "0 to review, 2 reviewed");
  await expect(button(page, "tax.txt")).toBeFocused();
  await expect(tableRows(page)).toHaveText([new RegExp(`${first}.*data protection`), /taxation/]);
});

test("a review can be undone", async ({ page }) => {
  await button(page, "Reject taxation").click();
  await expect(filedUnder(page)).not.toContainText("taxation");
  await button(page, "Undo my review").click();
  await expect(filedUnder(page)).toContainText("taxation");
  await button(page, "All documents").click();
  await expectBatch(page, "2 to review, 0 reviewed");
});
