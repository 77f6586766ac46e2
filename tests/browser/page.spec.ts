import { expect } from "@playwright/test";
import { join } from "node:path";
import { markup, pandect } from "../package/models.js";
import { fishing, taxes } from "./acts.js";
import { hostSite } from "./host.js";
import { test } from "./site.js";
import { assigned, documentBox, goTo, open, whenKeptOffline, whenReady } from "./user.js";

test("the shipped site files a pasted act, from a sub-path, with no error", async ({ page, site }) => {
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await open(page, site);

  await documentBox(page).fill(
    "Commission Regulation prohibiting fishing for herring by vessels flying the flag of Sweden. The quota is exhausted.",
  );
  await expect(assigned(page)).toContainText(/fish|catch/);
  await expect(assigned(page)).toContainText("›");
  await whenKeptOffline(page);
  expect(errors).toEqual([]);
});

test("every example of every shipped model is assigned a topic", async ({ page, site }) => {
  const manifest: { file: string }[] = await (await page.request.get(`${site.url}models.json`)).json();
  expect(manifest[0].file).toBe("models/eurovoc.pandect");
  await open(page, site);

  for (const { file } of manifest) {
    await page.getByLabel("Filing scheme").selectOption(`site:${file}`);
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

test("a folder from `pandect site` offers the firm's model, and works offline", async ({ page, disk, madeUpModel }) => {
  const folder = join(disk.folder, "site");
  pandect("site", "--model", disk.write("ours.pandect", madeUpModel), "--out", folder);
  const host = await hostSite(folder);
  await open(page, host);
  await whenKeptOffline(page);
  host.close();
  await page.reload();
  await expect(page.getByLabel("Filing scheme").getByRole("option")).toHaveText([/^Made-up topics/]);
  await documentBox(page).fill(taxes);
  await expect(assigned(page)).toContainText("taxation");
});

test("topics follow the typing, and can be named in Greek", async ({ page, site }) => {
  site.offer("topics");
  await open(page, site);
  await documentBox(page).fill("ΠΛΟΙΟ ΛΙΜΕΝΑΣ ΝΑΥΤΙΚΟΣ ΠΛΗΡΩΜΑ ΦΟΡΤΙΟ");
  await expect(assigned(page)).toContainText("ναυτιλία");
  await documentBox(page).selectText();
  await documentBox(page).pressSequentially(`${fishing} zzzzqx`);
  await expect(page.getByRole("status")).toContainText("recognised 5 of 6 words");
  await expect(assigned(page).getByRole("listitem")).toHaveText([/fisheries.*%.*Law/]);
  await expect(page.getByRole("list", { name: "Suggestions" })).toContainText("taxation");

  await page.getByLabel("Names").selectOption({ label: "Greek" });
  await expect(assigned(page)).toContainText("αλιεία");
});

test("the model's card and words can be read", async ({ page, site }) => {
  site.offer("topics");
  await open(page, site);
  await goTo(page, "Model");
  await expect(page.getByRole("region", { name: "About this model" })).toContainText("Made up for the tests");
  await page.getByLabel("Search the model's words").fill("TRÁWLER");
  await expect(page.getByRole("list", { name: "The model's words" })).toContainText("trawler");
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
  site.offer("first #1", "second");
  await open(page, site);
  await documentBox(page).fill(taxes);
  const closed = page.workers()[0].waitForEvent("close");
  await page.getByLabel("Filing scheme").selectOption({ index: 1 });
  await closed;
  await expect(assigned(page)).toContainText("taxation");
  expect(site.requests).toContainEqual(expect.stringMatching(/first%20%231\.pandect$/));
});

test("markup in the text or in a label stays text", async ({ page, site }) => {
  site.offer("topics");
  await open(page, site);
  await documentBox(page).fill(`tag element attribute bracket script entity comment doctype </textarea>${markup}`);
  await expect(page.getByRole("listitem").first()).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});
