import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { buildPreset } from "./builds.mjs";
import { createEnvironment } from "./install.mjs";
import { Failure, filesUnder, root, run } from "./shell.mjs";

/** What each fuzzer of tests/fuzz starts from. */
const seeds = {
  model: /\.pandect$/,
  text: /\.txt$/,
  readers: /\.(csv|jsonl|tsv|ttl)$/,
  documents: /\.(eml|html|od.|pptx|tif|xlsx|xml)$/,
};

/**
 * Runs each fuzzer for so many seconds. It stops at the first finding, whose input it leaves in build/fuzz.
 * @param {string[]} args
 */
export function fuzz([seconds = "180", only]) {
  const chosen = Object.entries(seeds).filter(([name]) => name === (only ?? name));
  if (!/^[1-9]\d*$/.test(seconds) || chosen.length === 0) {
    throw new Failure(`Usage: npm run fuzz -- [SECONDS [${Object.keys(seeds).join(" | ")}]]`);
  }
  const prefix = join(root, ".toolchain/fuzz");
  createEnvironment({ title: "Installing Clang and libFuzzer (once)", file: "scripts/toolchain/fuzz.yml", prefix });
  for (const [name, pattern] of chosen) {
    buildPreset("fuzz", `fuzz_${name}`);
    const inputs = join(root, "build/fuzz", `${name}-inputs`);
    mkdirSync(inputs, { recursive: true });
    for (const file of filesUnder(["tests/fixtures"]).filter((path) => pattern.test(path))) {
      const bytes = readFileSync(join(root, file));
      // No mutation would get past a model's checksum, so its content is fuzzed.
      writeFileSync(join(inputs, basename(file)), name === "model" ? gunzipSync(bytes) : bytes);
    }
    const settings = [`-max_total_time=${seconds}`, "-timeout=10", "-print_final_stats=1", "-verbosity=0"];
    run(join(root, `build/fuzz/fuzz_${name}`), [...settings, inputs], join(root, "build/fuzz"));
  }
}
