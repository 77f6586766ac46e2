import { expect } from "@playwright/test";
import { join } from "node:path";
import type { Classifier } from "pandect";
import { findChromium } from "../../scripts/toolchain/chromium.mjs";
import { root } from "../package/models.js";
import { largestDifference, loadInPage, reportAdapterAs } from "./bare-package.js";
import { test } from "./site.js";
import { button, documentBox, drop, expectBatch, goTo, open } from "./user.js";

test.use({ launchOptions: { executablePath: findChromium(), args: ["--enable-unsafe-webgpu"] } });

// SwiftShader compiles its shaders on the CPU.
test.slow();

declare const classifier: Classifier;

const texts = [
  "Act on fishing quotas for cod 🐟 and herring. Vessels with trawl nets.\nSeason.",
  "Σχολείο και μαθητής. Tax rates on income. Landfill waste.",
  "Harbour",
  "",
];

// The cnn reads words and the bilstm sentences. AttentionXML has two levels.
for (const method of ["cnn", "bilstm", "han", "attentionxml"]) {
  test(`${method} gives the native scores and evidence on both devices`, async ({ page, site, disk }) => {
    const file = join(root, `tests/fixtures/format-1/${method}.pandect`);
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
