// The entry point of every npm script. It runs on the user's own Node, before anything is installed.
import { join } from "node:path";
import { buildPackage, buildPreset, buildReport, buildSite } from "./toolchain/builds.mjs";
import { format, lint, test } from "./toolchain/checks.mjs";
import { buildCuda, writeCudaKit } from "./toolchain/cuda.mjs";
import { fuzz } from "./toolchain/fuzz.mjs";
import { setUp } from "./toolchain/install.mjs";
import { runPeers, runPython, runScikitLearn } from "./toolchain/python.mjs";
import { Failure, root, run, runPackage } from "./toolchain/shell.mjs";

const [name = "", ...extraArguments] = process.argv.slice(2);
// npm moves to the root before it runs a script, and leaves the user's folder here.
const userFolder = process.env.INIT_CWD ?? process.cwd();

function buildLibrary() {
  buildPreset("wasm");
  buildPackage();
}

function buildPage() {
  buildLibrary();
  buildSite();
}

function buildAll() {
  buildPreset("native");
  buildReport();
  buildPage();
}

/** @param {string} script */
function runBenchmark(script) {
  buildPreset("native", "pandect");
  buildPreset("native", "bench_helper");
  runPeers([join(root, "scripts/bench", script), ...extraArguments], userFolder);
}

/** @type {Record<string, () => void | Promise<void>>} */
const commands = {
  start() {
    buildPage();
    runPackage("vite", ["preview", "web/app", ...extraArguments]);
  },
  build: buildAll,
  async test() {
    buildAll();
    await test();
  },
  "fine-tune"() {
    buildPreset("native", "pandect");
    runPython([join(root, "scripts/neural"), ...extraArguments], userFolder);
  },
  "setup-python"() {
    runPython(["--version"]);
  },
  compare() {
    buildPreset("native", "pandect");
    buildReport();
    runScikitLearn([join(root, "scripts/bench/scikit_learn.py"), ...extraArguments], userFolder);
  },
  race: () => runBenchmark("race.py"),
  scale: () => runBenchmark("scale.py"),
  "hot-loops"() {
    buildPreset("native", "hot_loops");
    run(join(root, "build/native/hot_loops"), extraArguments, userFolder);
  },
  fuzz: () => fuzz(extraArguments),
  cuda() {
    if (process.platform !== "linux") {
      console.log("CUDA is built only on Linux, so it is skipped here.");
      return;
    }
    buildCuda();
    runPackage("vitest", ["run", "tests/cli/device.test.ts"]);
  },
  "cuda-kit": writeCudaKit,
  lint,
  format,
  // npm runs this before it packs, and when it installs from a git URL. `npm pack` keeps standard output for itself.
  prepare: buildLibrary,
};

try {
  const command = commands[name];
  if (!command) throw new Failure(`Name one of: ${Object.keys(commands).join(", ")}.`);
  setUp();
  await command();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
