// Times the EuroVoc model in Chromium's worker, beside the command line on one thread.
// Usage, after `npm run build`: node scripts/bench/classify.mjs CORPORA_FOLDER
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { preview } from "vite";
import { jsonLines, readSplits } from "../corpora.mjs";
import { findChromium } from "../toolchain/chromium.mjs";
import { root } from "../toolchain/shell.mjs";

const corpora = process.argv[2] ?? "";
if (!corpora) throw new Error("Name the folder that holds eurlex57k and eu-recent.");

const model = "models/eurovoc.pandect";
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

/** WebAssembly never gives memory back, so this includes its peak. */
async function rendererMegabytes() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join(",")], { encoding: "utf8" });
  return (Math.max(...kilobytes.trim().split(/\s+/).map(Number)) * 1024) / 1e6;
}

try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Chromium ${browser.version()}`);
  const page = await browser.newPage();
  await page.route(`**/${model}`, (route) => route.fulfill({ path: join(root, model) }));
  // Any file will do, to give the page the server's origin.
  await page.goto(`${server.resolvedUrls?.local[0]}index.js`);
  const empty = await rendererMegabytes();
  const classifier = await page.evaluateHandle(
    async ({ library, model }) => /** @type {import("pandect")} */ (await import(library)).load(model),
    { library: "/index.js", model },
  );

  const startUp = Math.min(
    ...Array.from({ length: 5 }, () => commandLineMilliseconds([{ id: "1", text: "fish", labels: [] }])),
  );
  for (const [name, rows] of Object.entries(sets)) {
    const times = [];
    for (const { text } of rows) {
      times.push(
        await classifier.evaluate(async (loaded, text) => {
          const start = performance.now();
          await loaded.classify(text);
          return performance.now() - start;
        }, text),
      );
    }
    const median = times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;
    const native = commandLineMilliseconds(rows) - startUp;
    const ratio = times.reduce((sum, time) => sum + time) / native;
    console.log(`${name}: median ${median.toFixed(1)} ms an act; in all, ${ratio.toFixed(1)} times the CLI`);
  }
  console.log(`The tab holds ${(await rendererMegabytes()).toFixed(0)} MB; empty, it held ${empty.toFixed(0)} MB`);
} finally {
  await browser.close();
  await server.close();
}
