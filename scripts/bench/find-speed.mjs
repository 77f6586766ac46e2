// Times Find in the page, and natively on a pile and on ten times that pile. It reads memory as Linux tells it.
// Usage, after `npm run build`: node scripts/bench/find-speed.mjs CORPORA_FOLDER
import { chromium } from "@playwright/test";
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { preview } from "vite";
import { jsonLines, readSplits } from "../corpora.mjs";
import { findChromium } from "../toolchain/chromium.mjs";
import { root } from "../toolchain/shell.mjs";
import { rendererMegabytes } from "./chromium-memory.mjs";

const corpora = process.argv[2] ?? "";
if (!corpora) throw new Error("Name the folder that holds contracts.");

const query = "change of control";
const answers = Array.from({ length: 100 }, (_, at) => (at % 3 === 0 ? "y" : "n"));
const contracts = readSplits(corpora, "contracts/train");
const folder = mkdtempSync(join(tmpdir(), "pandect-"));

/**
 * Each copy spells its long words in a way of its own, so that the vocabulary grows as a real pile's does.
 * @param {number} copies
 */
function writePile(copies) {
  const rows = Array.from({ length: copies }, (_, copy) =>
    contracts.map(({ id, text }) => ({
      id: `${copy}-${id}`,
      text: copy === 0 ? text : text.replace(/\b(?=[a-z]{11})[a-z]/g, "bcdfghjklm".charAt(copy)),
      labels: [],
    })),
  );
  const path = join(folder, `${copies}.jsonl`);
  writeFileSync(path, jsonLines(rows.flat()));
  return path;
}

/** @param {string} pile */
async function reviewNatively(pile) {
  const start = performance.now();
  const args = ["find", "--data", pile, "--query", query, "--issue", `${pile}.issue`, "--review"];
  const child = spawn(join(root, "build/native/pandect"), args, { stdio: ["pipe", "pipe", "inherit"] });
  child.stdin.write(`${answers.join("\n")}\n`);
  let shown = "";
  for await (const chunk of child.stdout) {
    shown += String(chunk);
    if (shown.split("[q]uit").length > answers.length + 1) break;
  }
  const seconds = (performance.now() - start) / 1000;
  const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8")) ?? [];
  child.kill();
  return { seconds, megabytes: (Number(kilobytes) * 1024) / 1e6 };
}

/** @param {string} pile */
async function reviewInChromium(pile) {
  const server = await preview({ root: join(root, "web/app"), preview: { host: "127.0.0.1", port: 0 } });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(300_000);
    await page.goto(`${server.resolvedUrls?.local[0]}#documents`);
    await page.getByText("Ready to work offline").waitFor();
    await page.locator("input[type=file]").first().setInputFiles(pile);
    await page.getByText(`${contracts.length} documents: `).waitFor();
    await page.getByRole("link", { name: "Find", exact: true }).click();
    await page.getByLabel("The issue, in a few words").fill(query);
    const start = performance.now();
    await page.keyboard.press("Enter");
    await page.locator(".context mark").waitFor();
    const first = (performance.now() - start) / 1000;
    const waits = [];
    for (const key of answers) {
      await page.locator(".answers .primary[aria-disabled=false]").waitFor();
      waits.push(await page.evaluate(waitAfter, key));
    }
    return { first, waits: waits.sort((a, b) => a - b), megabytes: await rendererMegabytes(browser) };
  } finally {
    await browser.close();
    await server.close();
  }
}

/**
 * From a key to the first frame that has the next passage.
 * @param {string} key
 */
async function waitAfter(key) {
  const { document, KeyboardEvent, requestAnimationFrame } = globalThis;
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (document.querySelector(".passage[aria-busy=true]"));
  return performance.now() - start;
}

try {
  const [small, large] = [writePile(1), writePile(10)];
  const [one, ten] = [await reviewNatively(small), await reviewNatively(large)];
  console.log(`Natively, ${answers.length} answers: ${one.seconds.toFixed(1)} s and ${one.megabytes.toFixed(0)} MB`);
  const [time, memory] = [ten.seconds / one.seconds, ten.megabytes / one.megabytes];
  console.log(`Ten times the pile: ${time.toFixed(1)} times the time, and ${memory.toFixed(1)} times the memory`);
  const { first, waits, megabytes } = await reviewInChromium(small);
  const [median, slow, slowest] = [0.5, 0.95, 1].map((share) => waits[Math.ceil(share * waits.length) - 1]?.toFixed(0));
  console.log(
    `In Chromium: the first passage after ${first.toFixed(1)} s, and the tab holds ${megabytes.toFixed(0)} MB`,
  );
  console.log(`The next one: median ${median} ms, 95th percentile ${slow} ms, slowest ${slowest} ms`);
} finally {
  rmSync(folder, { recursive: true });
}
