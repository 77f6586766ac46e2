import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { taxes } from "./acts.js";
import { test, type Site } from "./site.js";
import { assigned, button, documentBox, goTo, open, whenKeptOffline, whenReady } from "./user.js";

const path = "models/topics.pandect";

const fetched = (site: Site) => site.requests.splice(0).filter((path) => path.endsWith(".pandect")).length;

const cachedModels = (page: Page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(":models"))!);
    const models = (await cache.keys()).filter(({ url }) => !url.endsWith(".json"));
    return Promise.all(models.map(async (key) => (await (await cache.match(key))!.blob()).size));
  });

async function visitAgain(page: Page) {
  await page.reload();
  await whenReady(page);
  await whenKeptOffline(page);
}

async function expectMethod(page: Page, method: string) {
  await goTo(page, "Model");
  await expect(page.getByRole("region", { name: "About this model" })).toContainText(`“${method}”`);
  await goTo(page, "Paste");
}

test.describe("on a later visit", () => {
  test.beforeEach(async ({ page, site, madeUpModel }) => {
    await site.publish({ "topics.pandect": madeUpModel });
    await open(page, site);
    await whenKeptOffline(page);
    expect(fetched(site)).toBe(1);
  });

  test("only a changed model is fetched, and a withdrawn one is dropped", async ({ page, site, disk, madeUpModel }) => {
    const other = readFileSync(disk.train("Other", "--method", "bonsai"));
    await site.publish({ "renamed.pandect": madeUpModel, "other.pandect": other });
    await visitAgain(page);
    expect(fetched(site)).toBe(1);
    await site.publish({ "topics.pandect": other });
    await visitAgain(page);
    expect([fetched(site), await cachedModels(page)]).toEqual([0, [other.length]]);
  });

  test("in the middle of a deployment the earlier model serves, and is not taken for the new one", async ({
    page,
    site,
    disk,
    madeUpModel,
  }) => {
    const body = readFileSync(disk.train("Made-up topics", "--method", "bonsai"));
    await site.publish({ "topics.pandect": body });
    site.replaced.set(path, { body: madeUpModel });
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("An earlier version of the model is in use");
    await page.getByText("Some models are not kept").waitFor();
    await expectMethod(page, "auto");

    site.replaced.set(path, { body });
    await visitAgain(page);
    await expectMethod(page, "bonsai");
    expect(await cachedModels(page)).toEqual([body.length]);
  });

  test("a damaged cached model is fetched again", async ({ page, site, madeUpModel }) => {
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(":models"))!);
      const key = (await cache.keys()).find(({ url }) => !url.endsWith(".json"))!;
      await cache.put(key, new Response((await (await cache.match(key))!.blob()).slice(0, -1)));
    });
    await visitAgain(page);
    expect([fetched(site), await cachedModels(page)]).toEqual([1, [madeUpModel.length]]);
  });

  test("a model's bytes do not pass through the service worker, which Firefox would stop", async ({
    page,
    site,
    disk,
  }) => {
    await site.publish({ "topics.pandect": readFileSync(disk.train("Other")) });
    const answer = page.waitForResponse((response) => response.url().includes(path));
    await visitAgain(page);
    expect((await answer).fromServiceWorker()).toBe(false);
  });

  test("a list that was written by hand, with no checksums, still follows its files", async ({ page, site, disk }) => {
    site.replaced.set("models.json", { body: JSON.stringify([{ file: path, title: "Ours", bytes: 1 }]) });
    await visitAgain(page);
    site.replaced.set(path, { body: readFileSync(disk.train("Retrained", "--method", "bonsai")) });
    await visitAgain(page);
    site.close();
    await visitAgain(page);
    await expectMethod(page, "bonsai");
  });
});

for (const type of ["text/html", "application/octet-stream"]) {
  test(`a web page sent as ${type} in place of a model is named, and not cached`, async ({ page, site }) => {
    site.offer("topics");
    site.replaced.set(path, { body: "<!doctype html><p>Sign in", type });
    await page.goto(`${site.url}#paste`);
    await expect(page.getByRole("alert")).toContainText(`${site.url}${path}: `);
    await page.getByText("Some models are not kept").waitFor();
    expect(await cachedModels(page)).toEqual([]);
  });
}

test("a download that stalls is given up, and trying again starts another", async ({ page, site }) => {
  site.offer("topics");
  site.halted.add(path);
  await page.clock.install();
  await page.goto(`${site.url}#paste`);
  await page.getByText(/Loading the model: [1-9]/).waitFor();
  await page.clock.fastForward(31_000);
  await expect(page.getByRole("alert")).toContainText("the server has stopped sending");
  // The offline copy now tries too, and stalls in the same way.
  await expect.poll(() => site.requests.filter((asked) => asked.endsWith(path))).toHaveLength(2);

  site.halted.clear();
  await button(page, "Try again").click();
  await documentBox(page).fill(taxes);
  await expect(assigned(page)).toContainText("taxation", { timeout: 20_000 });
  await whenKeptOffline(page);
});
