import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/toolchain/chromium.mjs";

export default defineConfig({
  testDir: "tests/browser",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: { executablePath: findChromium() } },
});
