import { run, runPackage } from "./shell.mjs";
import { whenStale } from "./stamps.mjs";

/** @typedef {"fuzz" | "native" | "sanitize" | "wasm"} Preset */

/** @param {Preset} preset */
export function configure(preset) {
  const output = `build/${preset}/build.ninja`;
  whenStale({ title: `Configuring the ${preset} build`, inputs: ["CMakePresets.json"], output }, () => {
    if (preset === "wasm") run("emcmake", ["cmake", "--preset", preset]);
    else run("cmake", ["--preset", preset]);
  });
}

/**
 * @param {Preset} preset
 * @param {string[]} targets
 */
export function buildPreset(preset, ...targets) {
  configure(preset);
  run("ninja", ["-C", `build/${preset}`, ...targets]);
}

function buildPackage() {
  const modules = ["core", "readers", "trainer"].flatMap((name) => [
    `build/wasm/${name}.js`,
    `build/wasm/${name}.wasm`,
  ]);
  const inputs = ["web/lib", ...modules, "build/licenses", "tsconfig.json", "package-lock.json"];
  whenStale({ title: "Building the npm package", inputs, output: "build/package" }, () => {
    runPackage("vite", ["build", "web/lib"]);
    runPackage("tsc", ["--project", "web/lib/tsconfig.types.json"]);
  });
}

function buildSite() {
  const inputs = ["web/app", "web/ui", "build/package", "models", "scripts/site-models.mjs", "package-lock.json"];
  whenStale({ title: "Building the site", inputs, output: "dist" }, () => {
    runPackage("vite", ["build", "web/app"]);
  });
}

/** The page that `pandect study` fills with its figures. */
export function buildReport() {
  const inputs = ["web/report", "web/ui", "package-lock.json"];
  whenStale({ title: "Building the study's report", inputs, output: "build/report" }, () => {
    runPackage("vite", ["build", "web/report"]);
  });
}

export function buildLibrary() {
  buildPreset("wasm");
  buildPackage();
}

export function buildPage() {
  buildLibrary();
  buildSite();
}

export function buildAll() {
  buildPreset("native");
  buildReport();
  buildPage();
}
