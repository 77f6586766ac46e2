import { rmSync } from "node:fs";
import { join, relative } from "node:path";
import { keepLicenses, writeLicenses } from "./licenses.mjs";
import { binaryenPrefix, Failure, findProgram, mainPrefix, ocrPrefix, root, run } from "./shell.mjs";
import { whenStale } from "./stamps.mjs";

function condaProgram() {
  // Their installers may leave only a shell function, and one of these variables.
  const program = findProgram(["micromamba", "mamba", "conda"]) ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (program) return program;
  throw new Failure(
    "Pandect takes its compilers from conda-forge, and needs micromamba, mamba or conda to fetch them.\n" +
      "Install micromamba (https://mamba.readthedocs.io), then run this command again.",
  );
}

/**
 * @param {{ title: string, file: string, prefix: string, otherInputs?: string[] }} environment
 * @param {() => void} [finish]
 */
export function createEnvironment({ title, file, prefix, otherInputs = [] }, finish) {
  whenStale({ title, inputs: [file, ...otherInputs], output: relative(root, prefix) }, () => {
    const conda = condaProgram();
    rmSync(prefix, { recursive: true, force: true });
    run(conda, ["env", "create", "--yes", "--quiet", "--prefix", prefix, "--file", file]);
    finish?.();
  });
}

/** CMake remembers the old compilers, so their builds go with them. */
function dropBuilds() {
  rmSync(join(root, "build"), { recursive: true, force: true });
}

export function setUp() {
  const compilers = "Installing compilers and libraries (about 3 GB, once)";
  createEnvironment({ title: compilers, file: "environment.yml", prefix: mainPrefix }, () => {
    keepLicenses();
    dropBuilds();
  });
  const binaryen = { title: "Installing Binaryen", file: "scripts/toolchain/binaryen.yml", prefix: binaryenPrefix };
  createEnvironment(binaryen, dropBuilds);
  const ocr = { title: "Installing Tesseract", file: "scripts/toolchain/ocr.yml", prefix: ocrPrefix };
  createEnvironment(ocr, () => keepLicenses(ocrPrefix));
  whenStale(
    {
      title: "Gathering licences",
      inputs: ["environment.yml", "scripts/toolchain/licenses.mjs"],
      output: "build/licenses",
    },
    writeLicenses,
  );
  whenStale({ title: "Installing npm packages", inputs: ["package-lock.json"], output: "node_modules" }, () => {
    // `prepare` would lead back here, and an outer `npm pack --dry-run` or `npm install -g` passes its flags down.
    const settings = ["--ignore-scripts", "--no-dry-run", "--no-global", "--no-audit", "--no-fund"];
    run("npm", ["ci", "--include=dev", ...settings]);
  });
}
