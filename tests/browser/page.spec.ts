import { expect } from "@playwright/test";
import { markup } from "../package/models.js";
import { assigned, documentBox, open, test, whenReady } from "./site.js";

test("the shipped site files a pasted act, from a sub-path, with no error", async ({ page, site }) => {
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await open(page, site);

  await documentBox(page).fill(
    "Commission Regulation prohibiting fishing for herring by vessels flying the flag of Sweden. The quota is exhausted.",
  );
  await expect(assigned(page)).toContainText(/fish|catch/);
  await expect(assigned(page)).toContainText("›");
  expect(errors).toEqual([]);
});

test("every example of every shipped model is assigned a topic", async ({ page, site }) => {
  const manifest: { file: string }[] = await (await page.request.get(`${site.url}models.json`)).json();
  expect(manifest[0].file).toBe("models/eurovoc.pandect");
  await open(page, site);

  for (const { file } of manifest) {
    if (manifest.length > 1) await page.getByLabel("Filing scheme").selectOption(file);
    await whenReady(page);
    const examples = await page.getByRole("group", { name: "Made-up examples" }).getByRole("button").all();
    expect(examples.length).toBeGreaterThan(0);
    for (const example of examples) {
      await example.click();
      await expect(assigned(page), `${file}: ${await example.textContent()}`).toBeVisible();
      await page.getByRole("button", { name: "Clear" }).click();
      await expect(assigned(page)).toBeHidden();
    }
  }
});

test("topics follow the typing, and can be named in Greek", async ({ page, site }) => {
  site.offer("topics");
  await open(page, site);
  await expect(page.getByLabel("Filing scheme")).toBeHidden();
  await expect(page.getByRole("region", { name: "About this model" })).toContainText("Made up for the tests");

  await documentBox(page).fill("ΠΛΟΙΟ ΛΙΜΕΝΑΣ ΝΑΥΤΙΚΟΣ ΠΛΗΡΩΜΑ ΦΟΡΤΙΟ");
  await expect(assigned(page)).toContainText("ναυτιλία");
  await documentBox(page).selectText();
  await documentBox(page).pressSequentially("cod herring vessel quota catch zzzzqx");
  await expect(page.getByRole("status")).toContainText("recognised 5 of 6 words");
  await expect(assigned(page).getByRole("listitem")).toHaveText([/fisheries.*%.*Law/]);
  await expect(page.getByRole("list", { name: "Suggestions" })).toContainText("taxation");

  await page.getByLabel("Names").selectOption({ label: "Greek" });
  await expect(assigned(page)).toContainText("αλιεία");
});

test("a text that the model cannot read gets a reason and no topics", async ({ page, site }) => {
  site.offer("topics");
  await open(page, site);
  await documentBox(page).fill("Whisk three eggs");
  await expect(page.getByText("The model knows none of the text's words")).toBeVisible();
  await expect(page.getByRole("status")).toContainText("recognised 0 of 3 words");
  await expect(page.getByRole("listitem")).toHaveCount(0);
});

test("choosing another model keeps the text, and ends the first model's worker", async ({ page, site }) => {
  site.offer("first", "second #2");
  await open(page, site);
  await documentBox(page).fill("tax income levy deduction revenue");
  const closed = page.workers()[0].waitForEvent("close");
  await page.getByLabel("Filing scheme").selectOption({ index: 1 });
  await closed;
  await expect(assigned(page)).toContainText("taxation");
  expect(site.requests.at(-1)).toMatch(/second%20%232\.pandect$/);
});

test("markup in the text or in a label stays text", async ({ page, site }) => {
  site.offer("topics");
  await open(page, site);
  await documentBox(page).fill(`tag element attribute bracket script entity comment doctype </textarea>${markup}`);
  await expect(page.getByRole("listitem").first()).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a phone's width needs no sideways scrolling", async ({ page, site }) => {
  site.offer("A filing scheme with a title far longer than any phone is wide, in any font", "second");
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, site);
  await documentBox(page).fill("tag element attribute bracket script");
  await expect(assigned(page)).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
