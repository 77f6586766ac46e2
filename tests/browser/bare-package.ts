// The package in an empty page, and its answers beside the command line's.
import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import type { Classifier, LoadOptions, Prediction } from "pandect";
import type { Site } from "./site.js";

declare const classifier: Classifier;

/** Under the policy that the docs give. */
export async function openBarePage(page: Page, site: Site) {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; connect-src 'self'";
  site.offerPackage();
  site.replaced.set("index.html", { body: `<meta http-equiv="Content-Security-Policy" content="${policy}">` });
  await page.goto(site.url);
}

export async function loadInPage(page: Page, site: Site, file: string, options: LoadOptions) {
  site.replaced.set("model.pandect", { body: readFileSync(file) });
  await openBarePage(page, site);
  return page.evaluate(async (options) => {
    const { load } = await import(new URL("package/index.js", location.href).href);
    Object.assign(globalThis, { classifier: await load("model.pandect", options) });
    return classifier.device;
  }, options);
}

export function largestDifference(found: Prediction, native: Prediction): number {
  const scores = new Map(found.labels.map(({ id, score }) => [id, score]));
  return Math.max(0, ...native.labels.map(({ id, score }) => Math.abs(score - (scores.get(id) ?? Infinity))));
}

export const reportAdapterAs = (page: Page, kind: "hardware" | "software") =>
  page.addInitScript((value) => {
    Object.defineProperty(GPUAdapterInfo.prototype, "isFallbackAdapter", { value });
  }, kind === "software");
