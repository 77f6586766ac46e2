// The order of the folders in src, as docs/architecture.md describes it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, root } from "./shell.mjs";

const library =
  "base text features labels lexicon solver methods model eval formats find files backends api study site".split(" ");
const frontEnds = ["cli", "wasm", "python"];

/** @param {string} folder */
function allowedIn(folder) {
  if (frontEnds.includes(folder)) return ["api", folder];
  if (folder === "bench") return [...library, folder];
  return library.slice(0, library.indexOf(folder) + 1);
}

/**
 * One line for each include that goes against the order.
 * @param {string} file Such as "src/cli/train.cpp".
 * @param {string} code
 */
export function misplacedIncludes(file, code) {
  const folder = file.split("/")[1] ?? "";
  const allowed = allowedIn(folder);
  if (allowed.length === 0) return [`${file}: src/${folder} has no place in the order of folders`];
  const ours = ["..", "bench", ...library, ...frontEnds];
  return [...code.matchAll(/^\s*#\s*include\s*["<]([\w.]+)\/([^">]+)/gm)]
    .filter(([, top = ""]) => ours.includes(top) && !allowed.includes(top))
    .map(([, top, rest]) => `${file} includes ${top}/${rest}, but ${folder} may use only ${allowed.join(", ")}`);
}

/** @param {string[]} files */
export function checkLayers(files) {
  const faults = files.flatMap((file) => misplacedIncludes(file, readFileSync(join(root, file), "utf8")));
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}
