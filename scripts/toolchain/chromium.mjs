import { existsSync, readFileSync } from "node:fs";
import { Failure, findProgram, run, runPackage } from "./shell.mjs";

const macChrome = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** The user's own Chromium or Chrome. Without one, Playwright uses the copy that it downloaded. */
export function findChromium() {
  const program = findProgram(["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]);
  return program ?? (existsSync(macChrome) ? macChrome : undefined);
}

// Ubuntu has apt too, but its chromium is a stub for a snap, which does not run in containers.
function isRootOnDebian() {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  return process.getuid?.() === 0 && /^ID=debian$/m.test(release);
}

export function ensureChromium() {
  if (findChromium()) return;
  try {
    if (isRootOnDebian()) {
      run("apt-get", ["update", "--quiet"]);
      run("apt-get", ["install", "--yes", "--quiet", "--no-install-recommends", "chromium"]);
    } else {
      runPackage("playwright", ["install", "--only-shell", "chromium"]);
    }
  } catch (cause) {
    throw new Failure("The browser tests need Chromium or Chrome. Install one, put it on PATH and try again.", {
      cause,
    });
  }
}
