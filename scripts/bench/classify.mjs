// Times a model in Chromium's worker, beside the command line on one thread.
// Usage, after `npm run build`: node scripts/bench/classify.mjs CORPORA_FOLDER [MODEL]
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { preview } from "vite";
import { jsonLines, readSplits } from "../corpora.mjs";
import { findChromium } from "../toolchain/chromium.mjs";
import { root } from "../toolchain/shell.mjs";
import { rendererMegabytes } from "./chromium-memory.mjs";

const corpora = process.argv[2] ?? "";
if (!corpora) throw new Error("Name the folder that holds eurlex57k and eu-recent.");

const model = resolve(process.argv[3] ?? join(root, "models/eurovoc.pandect"));
const aiAct = "32024R1689";

/** @param {import("../corpora.mjs").Row[]} rows */
function commandLineMilliseconds(rows) {
  const input = jsonLines(rows);
  const args = ["predict", "--model", model, "--data", "-", "--threads", "1"];
  const start = performance.now();
  execFileSync("build/native/pandect", args, { cwd: root, input, maxBuffer: 2 ** 29, stdio: "pipe" });
  return performance.now() - start;
}

const recent = readSplits(corpora, "eu-recent/dev");
const longest = readSplits(corpora, "eu-recent/train").filter(({ id }) => id === aiAct);
const sets = {
  "EURLEX57K dev": readSplits(corpora, "eurlex57k/dev").slice(0, 2000),
  "eu-recent dev": recent,
  "the AI Act": Array.from({ length: 20 }, () => longest).flat(),
};

const server = await preview({
  configFile: false,
  root,
  build: { outDir: "build/package" },
  preview: { host: "127.0.0.1", port: 0 },
});
const browser = await chromium.launch({ executablePath: findChromium() });

try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Chromium ${browser.version()}`);
  const page = await browser.newPage();
  await page.route("**/model.pandect", (route) => route.fulfill({ path: model }));
  // Any file will do, to give the page the server's origin.
  await page.goto(`${server.resolvedUrls?.local[0]}index.js`);
  const empty = await rendererMegabytes(browser);
  const load = () =>
    page.evaluateHandle(async (library) => {
      const pandect = /** @type {import("pandect")} */ (await import(library));
      let lastByte = 0;
      const classifier = await pandect.load("model.pandect", { onProgress: () => (lastByte = performance.now()) });
      return { classifier, wait: performance.now() - lastByte };
    }, "/index.js");
  const opened = await load();

  const startUp = Math.min(
    ...Array.from({ length: 5 }, () => commandLineMilliseconds([{ id: "1", text: "fish", labels: [] }])),
  );
  for (const [name, rows] of Object.entries(sets)) {
    const texts = rows.map(({ text }) => text);
    const times = await opened.evaluate(async ({ classifier }, all) => {
      const taken = [];
      for (const text of all) {
        const start = performance.now();
        await classifier.classify(text);
        taken.push(performance.now() - start);
      }
      return taken;
    }, texts);
    const median = times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;
    const native = commandLineMilliseconds(rows) - startUp;
    const ratio = times.reduce((sum, time) => sum + time) / native;
    console.log(`${name}: median ${median.toFixed(2)} ms an act; in all, ${ratio.toFixed(1)} times the CLI`);
  }
  console.log(
    `The tab holds ${(await rendererMegabytes(browser)).toFixed(0)} MB; empty, it held ${empty.toFixed(0)} MB`,
  );

  const waits = [];
  for (const loaded of [opened, await load(), await load(), await load(), await load()]) {
    waits.push(await loaded.evaluate(({ wait }) => Math.round(wait)));
  }
  console.log(`Ready after the model's last byte, in five new workers: ${waits.join(", ")} ms`);
} finally {
  await browser.close();
  await server.close();
}
