// Measures the built page in Chromium. Usage, after `npm run build`: node scripts/bench/workbench.mjs CORPORA_FOLDER
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { preview } from "vite";
import { jsonLines, readSplits } from "../corpora.mjs";
import { findChromium } from "../toolchain/chromium.mjs";
import { root } from "../toolchain/shell.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(page: Page, url: string) => Promise<string>} Measure */

const corpora = process.argv[2] ?? "";
if (!corpora) throw new Error("Name the folder that holds swiss-law, eurlex57k, eu-chapters and documents.");

const downloadHeader = "pandect-download";
const batchSize = 1000;
const pileSize = 2000;
const scratch = mkdtempSync(join(tmpdir(), "pandect-bench-"));
const server = await preview({ configFile: false, root, preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });

/** @param {() => unknown} work */
async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/**
 * Gives a function that tells of the longest task from now on.
 * @param {Page} page
 */
async function longTasks(page) {
  const tasks = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const durations = [];
    const observer = new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: "longtask" });
    return durations;
  });
  return async () => {
    // The browser reports only tasks of 50 ms and more.
    const durations = await tasks.jsonValue();
    return `longest main-thread task ${durations.length > 0 ? `${Math.max(...durations).toFixed(0)} ms` : "under 50 ms"}`;
  };
}

/**
 * Runs a measurement on a first visit.
 * @param {Measure} measure
 */
async function report(measure) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  console.log(await measure(page, server.resolvedUrls?.local[0] ?? ""));
  await page.close();
}

/** @type {Measure} */
async function firstResult(page, url) {
  const paths = new Set(["/index.html"]);
  page.on("request", (request) => {
    // The offline copy's downloads are not waited for.
    const isNeeded = request.url().startsWith(`${url}assets/`) && !(downloadHeader in request.headers());
    if (isNeeded) paths.add(new URL(request.url()).pathname);
  });
  await page.goto(`${url}#paste`);
  await page.getByRole("button", { name: "Fishing ban" }).click();
  await page.getByRole("list", { name: "Assigned" }).waitFor();

  const kilobytes = { code: 0, fonts: 0 };
  for (const path of paths) {
    const size = gzipSync(readFileSync(join(root, "dist", path))).length / 1000;
    kilobytes[extname(path) === ".woff2" ? "fonts" : "code"] += size;
  }
  return `First result: ${kilobytes.code.toFixed(0)} kB of gzipped code, and ${kilobytes.fonts.toFixed(0)} kB of fonts`;
}

/** @type {Measure} */
async function training(page, url) {
  const data = join(scratch, "swiss-law.jsonl");
  writeFileSync(data, jsonLines(readSplits(corpora, "swiss-law/train")));
  await page.goto(`${url}#examples`);
  await page.getByText("Ready to work offline").waitFor();
  const inPage = await secondsOf(async () => {
    await page.getByLabel("Add a table").setInputFiles(data);
    await page.getByRole("button", { name: /^Learn from [1-9]/ }).click();
    await page.getByRole("button", { name: "Download sorted folders", disabled: false }).waitFor();
  });
  const args = ["train", "--data", data, "--out", join(scratch, "swiss-law.pandect")];
  const native = await secondsOf(() => execFileSync(join(root, "build/native/pandect"), args, { stdio: "pipe" }));
  const ratio = `${(inPage / native).toFixed(1)} times the CLI's ${native.toFixed(1)} s on all cores`;
  return `Reading and training swiss-law: ${inPage.toFixed(1)} s, ${ratio}`;
}

/** @type {Measure} */
async function table(page, url) {
  const data = join(scratch, "acts.jsonl");
  const rows = readSplits(corpora, "eurlex57k/dev", "eurlex57k/test");
  writeFileSync(data, jsonLines(rows));
  await page.goto(`${url}#documents`);
  await page.getByText("Ready to work offline").waitFor();
  const inPage = await secondsOf(async () => {
    await page.getByLabel("Add files").setInputFiles(data);
    await page.locator(".batch-status", { hasText: "to review" }).waitFor();
  });
  return `Reading and filing a table of ${rows.length} acts: ${inPage.toFixed(1)} s`;
}

/** @type {Measure} */
async function verdicts(page, url) {
  const rows = readSplits(corpora, "eu-chapters/train", "eu-chapters/dev", "eu-chapters/test").slice(0, pileSize);
  const data = join(scratch, "pile.jsonl");
  writeFileSync(data, jsonLines(rows.map((row, id) => ({ ...row, id: `${id}` }))));
  await page.goto(url);
  await page.getByText("Ready to work offline").waitFor();
  const labels = join(corpora, "eu-chapters/labels.tsv");
  await page.getByLabel("Open a table or SKOS file").setInputFiles(labels);
  await page.getByRole("button", { name: "Sort into these categories", disabled: false }).click();
  await page.getByRole("heading", { name: "Drop files" }).waitFor();
  const first = await secondsOf(async () => {
    await page.getByLabel("Add files").setInputFiles(data);
    await page.getByText(`${pileSize.toLocaleString("en")} to review`).waitFor();
  });
  const tasks = await longTasks(page);
  const times = [];
  for (let row = 0; row < 50; row++) {
    await page.getByLabel(`Select ${row}`, { exact: true }).check();
    // From the click until the page has drawn the new sort.
    const timing = page
      .getByRole("button", { name: "Confirm 1" })
      .evaluate(async (/** @type {HTMLElement} */ button) => {
        const frame = () => new Promise(globalThis.requestAnimationFrame);
        const start = performance.now();
        button.click();
        do await frame();
        while (globalThis.document.querySelector(".moved[aria-busy=true]"));
        return performance.now() - start;
      });
    times.push(await timing);
  }
  times.sort((a, b) => a - b);
  const args = [
    "train",
    "--labels",
    labels,
    "--unlabelled",
    data,
    "--threads",
    "1",
    "--out",
    join(scratch, "pile.pandect"),
  ];
  const native = await secondsOf(() => execFileSync(join(root, "build/native/pandect"), args, { stdio: "pipe" }));
  return [
    `Reading and first sorting ${pileSize} acts: ${first.toFixed(1)} s, ${(first / native).toFixed(1)} times the CLI's training`,
    `A verdict rescores them: median ${times[25]?.toFixed(0) ?? ""} ms, slowest ${times[49]?.toFixed(0) ?? ""} ms; ${await tasks()}`,
  ].join("\n");
}

/** The real PDF and HTML files, and acts as text files to make up the number. */
function batchFolder() {
  const folder = join(scratch, "batch");
  mkdirSync(folder);
  const real = readdirSync(join(corpora, "documents")).filter((name) => extname(name));
  for (const name of real) writeFileSync(join(folder, name), readFileSync(join(corpora, "documents", name)));
  const acts = readSplits(corpora, "eurlex57k/dev").slice(0, batchSize - real.length);
  acts.forEach(({ text }, number) => writeFileSync(join(folder, `${number}.txt`), text));
  return folder;
}

/** @type {Record<string, (page: Page, folder: string) => Promise<void>>} */
const waysToAdd = {
  async dropped(page, folder) {
    const session = await page.context().newCDPSession(page);
    const drag = { x: 100, y: 200, data: { items: [], files: [folder], dragOperationsMask: 1 } };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await session.send("Input.dispatchDragEvent", { type, ...drag });
    }
  },
  chosen: (page, folder) => page.locator("input[webkitdirectory]").setInputFiles(folder),
};

/**
 * @param {string} way
 * @param {(page: Page) => Promise<void>} add
 * @returns {Measure}
 */
const batch = (way, add) => async (page, url) => {
  await page.goto(`${url}#documents`);
  await page.getByText("Ready to work offline").waitFor();
  const tasks = await longTasks(page);
  const seconds = await secondsOf(async () => {
    await add(page);
    await page.locator(".filters select").last().selectOption("confidence ascending");
    await page.locator(".batch-status", { hasText: "to review" }).waitFor();
  });
  return `A folder of ${batchSize} files, ${way}: ${seconds.toFixed(1)} s; ${await tasks()}`;
};

try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Chromium ${browser.version()}`);
  await report(firstResult);
  await report(verdicts);
  await report(training);
  await report(table);
  const folder = batchFolder();
  for (const [way, add] of Object.entries(waysToAdd)) await report(batch(way, (page) => add(page, folder)));
} finally {
  await browser.close();
  await server.close();
  rmSync(scratch, { recursive: true });
}
