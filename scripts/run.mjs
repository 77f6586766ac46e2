// The entry point of every npm script. It runs on the user's own Node, before anything is installed.
import { join } from "node:path";
import { buildAll, buildLibrary, buildPage, buildPreset, buildReport } from "./toolchain/builds.mjs";
import { buildCuda, writeCudaKit } from "./toolchain/cuda.mjs";
import { fuzz } from "./toolchain/fuzz.mjs";
import { setUp } from "./toolchain/install.mjs";
import { format, lint } from "./toolchain/lint.mjs";
import { runAsreview, runPeers, runPython, runScikitLearn } from "./toolchain/python.mjs";
import { Failure, root, run, runPackage } from "./toolchain/shell.mjs";
import { test } from "./toolchain/test.mjs";
import { buildWheel, setUpPython } from "./toolchain/wheel.mjs";

const [name = "", ...extraArguments] = process.argv.slice(2);
// npm moves to the root before it runs a script, and leaves the user's folder here.
const userFolder = process.env.INIT_CWD ?? process.cwd();

/** @param {string} script */
function runBenchmark(script) {
  buildPreset("native", "pandect", "bench_helper");
  runPeers([join(root, "scripts/bench", script), ...extraArguments], userFolder);
}

/** @type {Record<string, () => void | Promise<void>>} */
const commands = {
  start() {
    buildPage();
    runPackage("vite", ["preview", "web/app", ...extraArguments]);
  },
  build: buildAll,
  wheel() {
    buildAll();
    buildWheel();
  },
  test,
  "fine-tune"() {
    setUpPython();
    run(join(root, "build/native/pandect"), ["fine-tune", ...extraArguments], userFolder);
  },
  "setup-python": setUpPython,
  "python-overhead"() {
    setUpPython();
    runPython([join(root, "scripts/bench/python_overhead.py"), ...extraArguments], userFolder);
  },
  distil: () => runPython([join(root, "scripts/models/distil_vectors.py"), ...extraArguments], userFolder),
  lexicon() {
    buildPreset("native", "pandect");
    runPython(["-m", "scripts.models.lexicon", ...extraArguments]);
  },
  compare() {
    buildPreset("native", "pandect");
    buildReport();
    runScikitLearn([join(root, "scripts/bench/scikit_learn.py"), ...extraArguments], userFolder);
  },
  "find-effort"() {
    buildPreset("native", "pandect");
    runAsreview([join(root, "scripts/bench/find_effort.py"), ...extraArguments], userFolder);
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
