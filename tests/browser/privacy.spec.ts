import { expect } from "@playwright/test";
import { serve } from "../package/server.js";
import { assigned, documentBox, open, test } from "./site.js";

test("nothing is requested after loading, whatever script the text is in", async ({ page, context, site }) => {
  await open(page, site);
  const whileLoading = [...site.requests];
  const later: string[] = [];
  context.on("request", (request) => later.push(request.url()));

  await page.getByRole("button", { name: "Fishing ban" }).click();
  await expect(assigned(page)).toBeVisible();
  await page.getByLabel("Names").selectOption("el");
  await expect(assigned(page)).toContainText(/[α-ω]/);
  await documentBox(page).fill("Νόμος ἀρχῇ закон Łódź luật");
  await expect(page.getByRole("status")).toContainText("of 5 words");
  await page.evaluate(() => document.fonts.ready);

  expect(later).toEqual([]);
  expect(site.requests).toEqual(whileLoading);
});

test("the policy keeps both the page and its worker from another origin", async ({ page, site }) => {
  let reached = 0;
  const other = await serve((_, response) => response.end(String(++reached)));
  site.offer("topics");
  await open(page, site);

  const attempt = (url: string) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "sent",
      () => "blocked",
    );
  const [worker] = page.workers();
  expect(await worker.evaluate(attempt, site.url)).toBe("sent");
  expect(await worker.evaluate(attempt, other.origin)).toBe("blocked");
  expect(await page.evaluate(attempt, other.origin)).toBe("blocked");
  expect(reached).toBe(0);
  other.close();
});
