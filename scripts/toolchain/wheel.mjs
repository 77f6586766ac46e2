import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildPreset, configure } from "./builds.mjs";
import { runPython, runWheelTools } from "./python.mjs";
import { root, run } from "./shell.mjs";
import { whenStale } from "./stamps.mjs";

const prefix = join(root, ".toolchain/wheel");

/** Adds the Python extension to the native build. */
export function configureExtension() {
  runWheelTools(["-c", ""]);
  configure("native");
  run("cmake", [
    "build/native",
    "--log-level=warning",
    "-DPANDECT_PYTHON=ON",
    `-DPython_EXECUTABLE=${prefix}/bin/python`,
  ]);
}

function buildExtension() {
  configureExtension();
  buildPreset("native", "pandect", "_core");
}

/** Lets the checkout's own Python, which has PyTorch, import the package as it stands in the checkout. */
export function setUpPython() {
  buildExtension();
  runPython(["-c", ""]);
  const pathFile = join(root, ".toolchain/python/lib/python3.11/site-packages/pandect.pth");
  writeFileSync(pathFile, `${join(root, "build/native/python")}\n`);
}

/** Expects the report and the site to be built. */
export function buildWheel() {
  buildExtension();
  const binaries = ["build/native/pandect", "build/native/python/pandect/_core.abi3.so"];
  const inputs = [...binaries, "src", "dist", "build/report", "models", "pyproject.toml", "scripts/wheel"];
  whenStale({ title: "Building the wheel", inputs, output: "build/wheel" }, () => {
    runWheelTools(["scripts/wheel/make.py", "build/wheel"]);
    // scikit-build-core leaves its temporary folder as the place for `cmake --install`.
    run("cmake", ["build/native", "--log-level=warning", "-UCMAKE_INSTALL_PREFIX"]);
  });
}
