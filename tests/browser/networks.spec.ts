// Each network is trained here, so these need the Python of `npm run setup-python`.
import { expect } from "@playwright/test";
import { join } from "node:path";
import type { Classifier } from "pandect";
import { findChromium } from "../../scripts/toolchain/chromium.mjs";
import { corpus, pandect, root } from "../package/models.js";
import { largestDifference, loadInPage, reportAdapterAs } from "./bare-package.js";
import { test } from "./site.js";
import { button, documentBox, drop, expectBatch, goTo, open } from "./user.js";

test.use({ launchOptions: { executablePath: findChromium(), args: ["--enable-unsafe-webgpu"] } });

// SwiftShader compiles its shaders on the CPU.
test.slow();

declare const classifier: Classifier;

const texts = [
  "This act concerns herring 🐟 and cod. A trawler, its net and its catch.\nQuota.",
  "Σχολείο και μαθητής. Tax refund, income levy. Privacy consent.",
  "Harbour",
  "",
];

const networks = {
  cnn: ["--features", "words"],
  bilstm: ["--features", "sentences"],
  han: [],
  attentionxml: ["--levels", "2", "--children", "2", "--beam", "3"],
};

for (const [method, flags] of Object.entries(networks)) {
  test(`${method} learns, and gives the native scores and evidence on both devices`, async ({ page, site, disk }) => {
    const settings = ["--method", method, "--units", "32", "--rate", "0.01", "--batch", "8", "--epochs", "10"];
    const file = disk.trainOn(corpus(), method, ...settings, ...flags, "--threads", "1");
    const figures = JSON.parse(pandect("evaluate", "--model", file, "--data", join(disk.folder, "train.jsonl")));
    expect(figures.micro_f1).toBeGreaterThan(90);
    const native = disk.predict(file, texts, 10, "--explain");

    for (const device of ["wasm", "webgpu"] as const) {
      expect(await loadInPage(page, site, file, { device })).toMatchObject({ kind: device });
      const found = await page.evaluate(
        (texts) => Promise.all(texts.map((text) => classifier.classify(text, { top: 10, explain: true }))),
        texts,
      );
      expect(Math.max(...native.map((row, at) => largestDifference(found[at], row)))).toBeLessThan(1e-4);
      expect(found.map(({ neural }) => neural)).toEqual(native.map(({ neural }) => neural));
      expect(found[0].labels[0].id).toBe("fish");
      expect(found[3].labels).toEqual([]);

      const [evidence, nativeEvidence] = [found, native].map(([{ labels }]) => labels[0].evidence ?? []);
      expect(evidence.length > 0).toBe(method === "han" || method === "attentionxml");
      expect(evidence.map(({ start, end }) => texts[0].slice(start, end))).toEqual(
        nativeEvidence.map(({ text }) => text),
      );
    }
  });
}

test("the page opens a network, says where it runs, and marks its attention", async ({ page, site, disk }) => {
  await reportAdapterAs(page, "hardware");
  site.offer("Acts");
  await open(page, site);
  await drop(page, [join(root, "tests/fixtures/format-1/attentionxml.pandect")]);
  await button(page, /^Start the neural network/).click();
  await expect(page.getByRole("region", { name: "Network" })).toContainText(
    /The network runs on .*graphics card.*steps that WebGPU lacks/,
  );
  await goTo(page, "Paste");
  await documentBox(page).fill("Rules on cod quotas and trawl nets");
  await expect(page.getByRole("status")).toContainText("The network read the whole text");

  await drop(page, disk.save({ "quotas.txt": "Rules on cod quotas and trawl nets for herring vessels" }));
  await expectBatch(page, "1 to review");
  await button(page, "quotas.txt").click();
  await expect(page.getByText("Attention: the words that the network looked at most")).toBeVisible();
  const strongest = page.getByRole("list", { name: "The words that drew most attention" }).getByRole("button").first();
  await expect(strongest).toHaveAttribute("title", /% of the attention/);
  await expect(page.locator("mark").filter({ hasText: await strongest.innerText() })).toBeVisible();
});
