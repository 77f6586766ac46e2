import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { corpus, jsonLines, root } from "../package/models.js";
import { taxes, threeFormats } from "./acts.js";
import { test } from "./site.js";
import { assigned, correct, documentBox, download, drop, expectBatch, open, trainOn } from "./user.js";
import { whenKeptOffline, whenReady } from "./user.js";

const model = "models/topics.pandect";

test.beforeEach(async ({ page, site }) => {
  site.offer("topics", "second");
  await open(page, site);
  await whenKeptOffline(page);
});

async function visitAgain(page: Page) {
  await page.reload();
  await whenReady(page);
  await whenKeptOffline(page);
}

const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

test("after one visit, all of it works with the network off", async ({ page, context, site, disk }) => {
  site.close();
  await context.setOffline(true);
  await visitAgain(page);
  await page.getByLabel("Filing scheme").selectOption({ index: 1 });
  await drop(page, disk.save(await threeFormats()));
  await expectBatch(page, "3 to review");
  await correct(page, "levy.docx", "taxation", "fisheries");
  expect((await download(page, "Export CSV")).text).toContain("levy.docx,,fish");
  await trainOn(page, disk.save({ "examples.jsonl": jsonLines(corpus()) }));
  expect((await download(page, /^Save the model/)).name).toBe("Our topics.pandect");
});

test("a host that has stopped answering does not hold up the work", async ({ page, site, disk }) => {
  for (const name of ["index.html", "models.json", "sw.js"]) site.stalled.add(name);
  await page.reload();
  await whenReady(page);
  await drop(page, disk.save({ "levy.txt": taxes }));
  await expectBatch(page, "1 to review");
});

test("a new release replaces the cached one", async ({ page, site }) => {
  const [html, worker] = ["index.html", "sw.js"].map((name) => readFileSync(join(root, "dist", name), "utf8"));
  const release = /"pandect-release" content="(\w+)"/.exec(html)![1];
  site.replaced.set("index.html", { body: html.replace(release, "next").replace(/<title>/, "<title>Next ") });
  site.replaced.set("sw.js", { body: worker.replaceAll(release, "next") });
  await visitAgain(page);
  await expect(page).toHaveTitle(/^Next/);
  expect((await cacheNames(page)).filter((name) => name.includes(":code:"))).toEqual([expect.stringMatching(/next$/)]);

  site.close();
  await visitAgain(page);
  await expect(page).toHaveTitle(/^Next/);
});

test("a replaced model is fetched again, and a withdrawn one is dropped", async ({ page, site, disk }) => {
  const body = readFileSync(disk.train("Retrained", "--method", "bonsai"));
  site.replaced.set(model, { body });
  site.replaced.set("models.json", { body: JSON.stringify([{ file: model, title: "New", bytes: body.length }]) });
  await visitAgain(page);
  expect(await cachedSize(page, site.url + model)).toBe(body.length);
  expect(await cachedSize(page, `${site.url}models/second.pandect`)).toBeUndefined();
});

const cachedSize = (page: Page, url: string) =>
  page.evaluate(async (url) => (await (await caches.match(url))?.blob())?.size, url);

test("a damaged cached model is evicted and fetched again", async ({ page, site, madeUpModel }) => {
  const cache = (await cacheNames(page)).find((name) => name.endsWith(":models"))!;
  await page.evaluate(
    async ([cache, url]) => {
      const whole = (await caches.match(url))!;
      const cut = (await whole.blob()).slice(0, -1);
      await (await caches.open(cache)).put(url, new Response(cut, { headers: whole.headers }));
    },
    [cache, site.url + model],
  );
  await visitAgain(page);
  await documentBox(page).fill(taxes);
  await expect(assigned(page)).toContainText("taxation");
  expect(await cachedSize(page, site.url + model)).toBe(madeUpModel.length);
});

for (const type of ["text/html", "application/octet-stream"]) {
  test(`a web page sent as ${type} in place of a model is named, and not cached`, async ({ page, site }) => {
    site.offer("new");
    site.replaced.set("models/new.pandect", { body: "<!doctype html><p>Sign in", type });
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(`${site.url}models/new.pandect: `);
    await page.getByText("Some models are not kept").waitFor();
    expect(await cachedSize(page, `${site.url}models/new.pandect`)).toBeUndefined();
  });
}
