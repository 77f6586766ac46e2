// Without a graphics card these run on SwiftShader, which computes what a card would, slowly.
import { expect } from "@playwright/test";
import type { Classifier } from "pandect";
import { findChromium } from "../../scripts/toolchain/chromium.mjs";
import { quotas, returns, transformerFile, transformerTexts } from "../package/transformer.js";
import { largestDifference, loadInPage, reportAdapterAs } from "./bare-package.js";
import { test } from "./site.js";
import { addTransformer, inEveryWorker, offerTransformer, transformerBar } from "./transformers.js";
import { transformerRequests, transformerWorker } from "./transformers.js";
import { assigned, documentBox, drop, expectBatch, open, tableRows } from "./user.js";

test.use({ launchOptions: { executablePath: findChromium(), args: ["--enable-unsafe-webgpu"] } });

// SwiftShader compiles its shaders on the CPU.
test.slow();

const tolerance = 1e-4;

declare const classifier: Classifier;
declare const dispatches: number;

test("a transformer runs on WebGPU, and gives the native scores", async ({ page, site, disk }) => {
  const file = process.env.PANDECT_TRANSFORMER ?? transformerFile;
  if (file !== transformerFile) test.setTimeout(0);
  const device = await loadInPage(page, site, file, { device: "webgpu" });
  expect(device).toEqual({ kind: "webgpu", adapter: expect.any(String), software: expect.any(Boolean) });
  const whileLoading = [...site.requests];

  const worker = await transformerWorker(page);
  await worker.evaluate(() => {
    const counter = Object.assign(globalThis, { dispatches: 0 });
    const { dispatchWorkgroups } = GPUComputePassEncoder.prototype;
    GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...sizes) {
      counter.dispatches++;
      dispatchWorkgroups.apply(this, sizes);
    };
  });
  const found = await page.evaluate(
    (texts) => Promise.all(texts.map((text) => classifier.classify(text, { top: 20 }))),
    transformerTexts,
  );
  const native = disk.predict(file, transformerTexts, 10);
  const difference = Math.max(...native.map((row, at) => largestDifference(found[at], row)));
  const windows = found.reduce((sum, { neural }) => sum + (neural?.windows ?? 0), 0);
  const counted = await worker.evaluate(() => dispatches);
  console.log({ ...device, windows, dispatches: counted, difference });

  expect(native[0].labels).not.toEqual([]);
  expect(difference).toBeLessThan(tolerance);
  expect(found.map(({ neural }) => neural)).toEqual(native.map(({ neural }) => neural));
  // One layer alone has more operators than this.
  expect(counted).toBeGreaterThan(10 * windows);
  expect(await page.evaluate(() => classifier.device?.kind)).toBe("webgpu");
  expect(site.requests).toEqual(whileLoading);
});

test("a software adapter is passed over, and the WebGPU build is not downloaded", async ({ page, site }) => {
  await reportAdapterAs(page, "software");
  const device = await loadInPage(page, site, transformerFile, {});
  expect(device).toEqual({ kind: "wasm", fallback: expect.stringContaining("software adapter") });
  expect(transformerRequests(site).join()).not.toMatch(/webgpu|asyncify/);
});

test("a device that cannot be had falls back", async ({ page, site }) => {
  await reportAdapterAs(page, "hardware");
  await inEveryWorker(page, 'GPUAdapter.prototype.requestDevice = () => Promise.reject(new Error("no device"))');
  const device = await loadInPage(page, site, transformerFile, {});
  expect(device).toEqual({ kind: "wasm", fallback: expect.stringContaining("WebGPU could not run the transformer") });
});

test.describe("in the page", () => {
  test.beforeEach(async ({ page, site }) => {
    offerTransformer(site);
    await reportAdapterAs(page, "hardware");
  });

  test("a GPU that silently computes wrongly is caught at load", async ({ page, site }) => {
    const skewResults = () => {
      const { getMappedRange } = GPUBuffer.prototype;
      GPUBuffer.prototype.getMappedRange = function (...range) {
        const bytes = getMappedRange.apply(this, range);
        if (this.usage & GPUBufferUsage.MAP_READ) new Float32Array(bytes)[0] += 1;
        return bytes;
      };
    };
    await inEveryWorker(page, `(${skewResults})()`);
    await open(page, site);
    await addTransformer(page, "transformer");
    await expect(transformerBar(page)).toContainText(/on the processor.*WebGPU could not.*known answers wrong/);
    await documentBox(page).fill(quotas);
    await expect(page.getByRole("status")).toContainText("The transformer read the whole text");
    await expect(assigned(page)).toContainText("Fisheries");
  });

  test("a device lost during a batch costs no document and no request", async ({ page, site, disk }) => {
    await open(page, site);
    await addTransformer(page, "transformer");
    await expect(transformerBar(page)).toContainText(/graphics card \(WebGPU/);
    const whileLoading = transformerRequests(site);
    const worker = await transformerWorker(page);
    await worker.evaluate(() => {
      const { createCommandEncoder } = GPUDevice.prototype;
      GPUDevice.prototype.createCommandEncoder = function (descriptor) {
        this.destroy();
        return createCommandEncoder.call(this, descriptor);
      };
    });

    await drop(page, disk.save({ "quotas.txt": quotas, "returns.txt": returns }));
    await expectBatch(page, "2 to review, 0 reviewed, 0 failed");
    await expect(tableRows(page)).toHaveText([/Fisheries/, /Taxation/]);
    await expect(transformerBar(page)).toContainText(/on the processor.*WebGPU stopped working/);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(transformerRequests(site)).toEqual(whileLoading);
  });
});
