import { availableParallelism } from "node:os";
import { buildAll, buildPreset, configure } from "./builds.mjs";
import { ensureChromium } from "./chromium.mjs";
import { runPython } from "./python.mjs";
import { runBeside, runPackage } from "./shell.mjs";
import { buildWheel, setUpPython } from "./wheel.mjs";

export async function test() {
  // The sanitizers take longest, so they use every core that installing, linking and the browser leave idle.
  configure("sanitize");
  await runBeside("ninja", ["-C", "build/sanitize", "-j", String(availableParallelism()), "test_core"], () => {
    setUpPython();
    buildAll();
    buildPreset("native", "checks");
    buildPreset("native", "test_core");
    runPackage("vitest", ["run"]);
    buildWheel();
    runPython(["-m", "pytest", "--quiet"]);
    ensureChromium();
    runPackage("playwright", ["test"]);
  });
}
