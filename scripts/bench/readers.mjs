// How many of their words the readers find in real contracts, as PDFs and as scans of them. It needs Poppler's pdftoppm.
// Usage, after `npm run build`: node scripts/bench/readers.mjs CORPORA_FOLDER [text]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { readDocuments } from "pandect/read";
import { readSplits } from "../corpora.mjs";
import { pdfOfScans } from "../pdf-writer.mjs";

const [corpora = "", only] = process.argv.slice(2);
if (!corpora) throw new Error("Name the folder that holds contracts and documents/contracts.");
const dotsPerInch = 200;

/** @param {string} text */
const wordsOf = (text) =>
  new Set(
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}]{2,}/gu),
  );

/**
 * @param {Set<string>} wanted
 * @param {Set<string>} found
 */
const shareFound = (wanted, found) => [...wanted].filter((word) => found.has(word)).length / wanted.size;

/**
 * @param {string} path
 * @param {string} folder
 */
function scanOf(path, folder) {
  const name = basename(path, ".pdf");
  execFileSync("pdftoppm", ["-r", String(dotsPerInch), "-gray", path, join(folder, name)], { stdio: "ignore" });
  const images = readdirSync(folder).filter((file) => file.startsWith(`${name}-`));
  const pages = images.sort().map((file) => readFileSync(join(folder, file)));
  writeFileSync(join(folder, `${name}.pdf`), pdfOfScans(pages, dotsPerInch));
  return join(folder, `${name}.pdf`);
}

/** @param {string[]} paths */
async function readInBothBuilds(paths) {
  const printed = execFileSync("build/native/pandect", ["text", ...paths], { encoding: "utf8", maxBuffer: 2 ** 28 });
  const native = printed.trimEnd().split("\n");
  const read = [];
  for (const [at, path] of paths.entries()) {
    const { documents } = await readDocuments(new File([readFileSync(path)], basename(path)), { ocr: true });
    read.push({ native: String(JSON.parse(native[at] ?? "").text), wasm: documents[0]?.text ?? "" });
  }
  return read;
}

const folder = join(corpora, "documents/contracts");
const paths = readdirSync(folder).map((name) => join(folder, name));
const typed = await readInBothBuilds(paths);
const corpus = readSplits(corpora, "contracts/train").map(({ text }) => wordsOf(text));
// The files do not name their rows, so each is matched with the row that is most like it.
const wanted = typed.map(({ native }) => {
  const found = wordsOf(native);
  const likeness = corpus.map((words) => shareFound(words, found) + shareFound(found, words));
  return corpus[likeness.indexOf(Math.max(...likeness))] ?? found;
});

/** @param {{ native: string, wasm: string }[]} read */
function report(read) {
  const percent = (/** @type {string} */ text, /** @type {number} */ at) =>
    Number((100 * shareFound(wanted[at] ?? new Set(), wordsOf(text))).toFixed(1));
  const rows = read.map(({ native, wasm }, at) => [
    basename(paths[at] ?? ""),
    { native: percent(native, at), wasm: percent(wasm, at), same: native === wasm },
  ]);
  console.table(Object.fromEntries(rows));
}

console.log("Percentage of the corpus text's distinct words, in the PDFs:");
report(typed);
if (only !== "text") {
  const scans = mkdtempSync(join(tmpdir(), "pandect-scans-"));
  try {
    console.log(`In their scans, at ${dotsPerInch} dots an inch:`);
    report(await readInBothBuilds(paths.map((path) => scanOf(path, scans))));
  } finally {
    rmSync(scans, { recursive: true });
  }
}
