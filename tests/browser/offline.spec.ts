import { expect, type Page } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { corpus, jsonLines, root } from "../package/models.js";
import { taxes, threeFormats } from "./acts.js";
import { test } from "./site.js";
import { button, correct, download, drop, expectBatch, open, trainOn } from "./user.js";
import { whenKeptOffline, whenReady } from "./user.js";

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
  expect((await download(page, /^Save the model/)).name).toBe("Our categories.pandect");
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

test("the page does not say that it is ready offline while a part of it is missing", async ({ page, site }) => {
  const reader = readdirSync(join(root, "dist/assets")).find((name) => name.startsWith("pdf-pdfium"))!;
  await page.evaluate(async (url) => {
    for (const name of await caches.keys()) await (await caches.open(name)).delete(url);
  }, `${site.url}assets/${reader}`);
  site.replaced.set(`assets/${reader}`, { body: "<!doctype html><p>Sign in", type: "text/html" });
  await page.reload();
  await page.getByText("This page needs a connection to start").waitFor();
  site.replaced.delete(`assets/${reader}`);
  await button(page, "Fetch what is missing").click();
  await whenKeptOffline(page);
});
