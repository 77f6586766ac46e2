import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesUnder, root } from "./shell.mjs";

/** @param {string[]} inputs */
function fingerprint(inputs) {
  const hash = createHash("sha256");
  for (const file of filesUnder(inputs)) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/**
 * Calls `make` unless `output` exists and was made from the same inputs.
 * The stamp is written last, so an interrupted step runs again.
 * @param {{ title: string, inputs: string[], output: string }} step
 * @param {() => void} make
 */
export function whenStale({ title, inputs, output }, make) {
  const stamp = join(root, ".toolchain/stamps", output.replace(/\W/g, "_"));
  const wanted = fingerprint(inputs);
  if (existsSync(join(root, output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;

  console.log(`\n${title}`);
  rmSync(stamp, { force: true });
  make();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, wanted);
}
