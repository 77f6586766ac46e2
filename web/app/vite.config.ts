import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { siteModels } from "../../scripts/site-models.mjs";
import { browserCheck } from "./browser-check-plugin.js";
import { licenses } from "./licenses.js";
import { serviceWorker } from "./service-worker/plugin.js";

export default defineConfig({
  base: "./",
  // A missing file is a 404 in the preview, as on a plain host.
  appType: "mpa",
  plugins: [
    siteModels({
      folder: fileURLToPath(new URL("../../models", import.meta.url)),
      first: "eurovoc.pandect",
      lexicon: "eu-languages.pandect",
    }),
    licenses(),
    browserCheck(),
    serviceWorker(),
  ],
  build: {
    outDir: "../../dist",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The readers' program is nearly this large, in kB, and is loaded only for a file.
    chunkSizeWarningLimit: 800,
  },
});
