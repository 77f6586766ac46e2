import { expect, type Page } from "@playwright/test";
import { taxes } from "./acts.js";
import { test } from "./site.js";
import { button, chosenScheme, documentBox, goTo, open } from "./user.js";

/** Both happen in one task, so the button's work cannot have finished in between. */
async function pressAndLeave(page: Page, name: string, section: string) {
  await expect(button(page, name)).toBeEnabled();
  await button(page, name).evaluate((element: HTMLElement, hash) => {
    element.click();
    location.hash = hash;
  }, section);
}

test.beforeEach(async ({ page, site }) => {
  site.offer("topics");
  await open(page, site);
});

test("a pasted text is listed, but does not pull back a user who has gone elsewhere", async ({ page }) => {
  await documentBox(page).fill(taxes);
  await pressAndLeave(page, "See why, and correct", "privacy");
  await expect(page.getByRole("navigation").getByRole("link", { name: "Documents 1" })).toBeVisible();
  expect(await page.evaluate(() => location.hash)).toBe("#privacy");
});

test("new categories are made, but do not pull back a user who has gone elsewhere", async ({ page }) => {
  await goTo(page, "Start");
  await page.getByLabel("Your categories, one to a line").fill("Leases\nLoans");
  await pressAndLeave(page, "Sort into these categories", "paste");
  await expect(chosenScheme(page)).toContainText("Our categories");
  expect(await page.evaluate(() => location.hash)).toBe("#paste");
});
