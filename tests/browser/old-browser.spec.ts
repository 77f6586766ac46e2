import { expect } from "@playwright/test";
import { test } from "./site.js";

for (const [lacking, message] of [
  ["Promise.withResolvers", "This browser is too old for Pandect. Use Chrome or Edge 119"],
  ["window.WebAssembly", "Pandect needs WebAssembly"],
] as const) {
  test(`a browser without ${lacking} is told so, and the page does not start`, async ({ context, site }) => {
    // Not the usual page, which must not throw: the code is free to fail in such a browser.
    const page = await context.newPage();
    await page.addInitScript(`delete ${lacking}`);
    await page.goto(site.url, { waitUntil: "networkidle" });
    await expect(page.locator("body")).toContainText(message);
    await expect(page.getByRole("button")).toHaveCount(0);
  });
}

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("only a browser without JavaScript is told to turn it on", async ({ page, site }) => {
    await page.goto(`${site.url}#paste`);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.locator("#app > p")).not.toContainText("JavaScript");
  });
});
