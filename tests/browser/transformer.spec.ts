// Chromium offers no WebGPU adapter here, so these take the fallback. webgpu.spec.ts has the rest.
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../package/models.js";
import { longAct, quotas, returns, sparseFile, transformerFile } from "../package/transformer.js";
import { test } from "./site.js";
import { addButton, addTransformer, inEveryWorker, modeChoice, offerTransformer } from "./transformers.js";
import { transformerBar, transformerPath, transformerRequests, transformerWorker } from "./transformers.js";
import { assigned, breakWorker, button, correct, documentBox, drop, expectBatch, goTo, open } from "./user.js";
import { exportedRows, rowOf, parcelsOf, whenKeptOffline } from "./user.js";

test.beforeEach(({ site }) => offerTransformer(site));

test("nothing is fetched until the user asks, and the sparse answer stays meanwhile", async ({ page, site }) => {
  site.halted.add(transformerPath);
  await open(page, site);
  await documentBox(page).fill(quotas);
  await whenKeptOffline(page);
  await expect(page.getByLabel("Filing scheme").getByRole("option")).toHaveCount(1);
  expect(transformerRequests(site)).toEqual([]);

  await addButton(page).click();
  await expect.poll(() => transformerRequests(site)).toHaveLength(1);
  await documentBox(page).fill(returns);
  await expect(assigned(page)).toContainText("Taxation");
  await button(page, "Cancel").click();
  await expect.poll(() => site.abandoned).toEqual([transformerPath]);

  site.halted.clear();
  await addButton(page).click();
  await modeChoice(page).waitFor();
});

test("an export during a change of model holds one model's answers, and names it", async ({ page, site, disk }) => {
  await open(page, site);
  await drop(page, disk.save({ "quotas.txt": quotas, "returns.txt": returns }));
  await correct(page, "returns.txt", "Taxation", "Waste");
  await addButton(page).click();
  await modeChoice(page).waitFor();
  await (
    await transformerWorker(page)
  ).evaluate(() => {
    const answer = self.postMessage.bind(self);
    const released = new Promise((release) => Object.assign(self, { release }));
    self.postMessage = (message) => void released.then(() => answer(message));
  });
  await modeChoice(page).selectOption("transformer");
  await expect(rowOf(page, "quotas.txt")).toContainText("This is the earlier answer");
  const reviewed = { status: "Reviewed", model: expect.stringContaining("(svm ") };
  expect(await exportedRows(page)).toMatchObject([{ status: "Waiting", labels: [] }, reviewed]);

  await (await transformerWorker(page)).evaluate("self.release()");
  await expectBatch(page, "1 to review");
  expect(await exportedRows(page)).toMatchObject([{ model: expect.stringContaining("(transformer ") }, reviewed]);
});

test("each choice gives its own answers, reviews stay, and all of it works offline", async ({ page, site, disk }) => {
  await open(page, site);
  await drop(page, disk.save({ "quotas.txt": quotas, "returns.txt": returns }));
  await correct(page, "returns.txt", "Taxation", "Waste");
  await addButton(page).click();
  // This transformer's fusion did not win on dev.
  await expect(modeChoice(page)).toHaveValue("sparse");
  await expect(modeChoice(page)).not.toContainText("recommended");
  await modeChoice(page).selectOption("transformer");
  await expect(transformerBar(page)).toContainText("on the processor (WebAssembly). WebGPU found no graphics adapter.");
  await expectBatch(page, "1 to review, 1 reviewed");
  await expect(rowOf(page, "returns.txt")).toContainText("Waste");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await button(page, "quotas.txt").click();
  await expect(page.getByText("The transformer does not show which words counted")).toBeVisible();

  await goTo(page, "Paste");
  await whenKeptOffline(page);
  site.close();
  await page.reload();
  await expect(modeChoice(page)).toHaveValue("transformer");
  await documentBox(page).fill(longAct);
  for (const [mode, model, ...options] of [
    ["transformer", transformerFile],
    ["sparse", sparseFile],
    ["fused", transformerFile, "--fuse", sparseFile],
  ]) {
    await modeChoice(page).selectOption(mode);
    const [{ labels }] = disk.predict(model, [longAct], 10, ...options);
    const lines = labels.map(({ name, score }) => new RegExp(`${name}\\D*${shown(score)}%`));
    await expect(page.getByRole("region", { name: "Topics" }).getByRole("listitem")).toHaveText(lines);
  }
  await expect(page.getByRole("status")).toContainText(/The transformer read only the first \d+ words/);
});

const shown = (score: number) => Math.min(99, Math.max(1, Math.round(score * 100)));

test("fusion that won on dev is recommended and preselected", async ({ page, site }) => {
  const asIfItWon = '(key, value) => key === "recommended" || value';
  await inEveryWorker(page, `{ const { parse } = JSON; JSON.parse = (text) => parse(text, ${asIfItWon}); }`);
  await open(page, site);
  await addButton(page).click();
  await expect(modeChoice(page).getByRole("option", { selected: true })).toHaveText("Both together (recommended)");
});

test("after a failed download or a crash, the sparse model answers and the page says so", async ({
  page,
  site,
  disk,
}) => {
  const runtime = `assets/${readdirSync(join(root, "dist/assets")).find((name) => name.startsWith("onnx-wasm"))}`;
  site.replaced.set(runtime, { body: Buffer.from([0x1f, 0x8b, 0]) });
  await open(page, site);
  await documentBox(page).fill(quotas);
  await addButton(page).click();
  await expect(page.getByRole("alert")).toContainText(`word model answers${site.url}${runtime}: the file is damaged`);
  await expect(assigned(page)).toContainText("Fisheries");

  site.replaced.delete(runtime);
  await addTransformer(page, "fused");
  await expect(page.getByRole("status")).toContainText("The transformer read the whole text");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(site.requests.filter((path) => path.endsWith(transformerPath))).toHaveLength(1);

  await breakWorker(await transformerWorker(page));
  await drop(page, disk.save({ "returns.txt": returns }));
  await expect(page.getByRole("alert")).toContainText(/word model answers.*worker crashed/);
  await expectBatch(page, "1 to review, 0 reviewed, 0 failed");
});

const startButton = /^Start the transformer \([\d.]+ MB download\)$/;

test("a site's only model may be a transformer", async ({ page, site }) => {
  offerTransformer(site, "alone");
  await page.goto(`${site.url}#paste`);
  await page.getByText("Some models are not kept").waitFor();
  expect(transformerRequests(site)).toEqual([]);
  await button(page, startButton).click();
  await whenKeptOffline(page);

  site.close();
  await page.reload();
  await documentBox(page).fill(quotas);
  await expect(assigned(page)).toContainText("Fisheries");
});

test("the user's own transformer is a scheme, and can be remembered", async ({ page, site }) => {
  await open(page, site);
  await goTo(page, "Privacy");
  await page.getByLabel("Also remember").check();
  await goTo(page, "Model");
  await drop(page, [transformerFile]);
  await button(page, startButton).waitFor();
  await expect.poll(() => parcelsOf(page, "model")).toBe(1);
  await page.reload();
  await button(page, startButton).waitFor();
  expect(transformerRequests(site)).toEqual([]);
  await button(page, startButton).click();
  await expect(page.getByRole("region", { name: "About this model" })).toContainText("Started from");
  await expect(transformerBar(page)).toContainText("on the processor");
  await goTo(page, "Paste");
  await documentBox(page).fill(returns);
  await expect(assigned(page)).toContainText("Taxation");
});
