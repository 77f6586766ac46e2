import { availableParallelism } from "node:os";
import { join } from "node:path";
import { buildLibrary, buildPreset } from "./builds.mjs";
import { createEnvironment } from "./install.mjs";
import { checkLayers } from "./layers.mjs";
import { runPython } from "./python.mjs";
import { filesUnder, root, run, runBeside, runPackage } from "./shell.mjs";
import { configureExtension } from "./wheel.mjs";

const prefix = join(root, ".toolchain/linters");
const pythonFolders = [
  "scripts/bench",
  "scripts/models",
  "scripts/wheel",
  "src/python",
  "tests/neural",
  "tests/python",
];
const cppFiles = () => filesUnder(["src", "tests/core", "tests/fuzz"]).filter((file) => /\.(cpp|h|cu|cuh)$/.test(file));

export async function lint() {
  checkLayers(cppFiles().filter((file) => file.startsWith("src/")));
  run("clang-format", ["--dry-run", "--Werror", ...cppFiles()]);
  createEnvironment({
    title: "Installing clang-tidy and actionlint (once)",
    file: "scripts/toolchain/linters.yml",
    prefix,
  });
  run(join(prefix, "bin/actionlint"), filesUnder([".github/workflows"]));

  // clang-tidy reads the native build's list of sources, and needs its generated headers.
  configureExtension();
  buildPreset("native", "pandect_core");
  const program = ["-clang-tidy-binary", join(prefix, "bin/clang-tidy")];
  const settings = ["-p", "build/native", "-quiet", "-j", String(availableParallelism()), "-warnings-as-errors=*"];
  await runBeside(join(prefix, "bin/run-clang-tidy"), [...program, ...settings, "\\.c(pp|xx)$"], () => {
    runPackage("prettier", ["--check", "."]);
    runPython(["-m", "ruff", "format", "--check", ...pythonFolders]);
    runPython(["-m", "ruff", "check", ...pythonFolders]);
    runPython(["-m", "mypy"]);

    // The page and the scripts are checked against the package's published types.
    buildLibrary();
    runPackage("tsc", ["--project", "tsconfig.json"]);
    runPackage("eslint", ["."]);
  });
}

export function format() {
  run("clang-format", ["-i", ...cppFiles()]);
  runPackage("prettier", ["--write", "--log-level=warn", "."]);
  runPython(["-m", "ruff", "format", "--quiet", ...pythonFolders]);
}
