import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

/** Ships browser-check.js as it is written, to run before the page's own code. Vite would make a module of it. */
export const browserCheck = (): Plugin => ({
  name: "browser-check",
  async buildStart() {
    const source = await readFile(new URL("browser-check.js", import.meta.url));
    this.emitFile({ type: "asset", name: "browser-check.js", source });
  },
  transformIndexHtml(page, { bundle = {} }) {
    const file = Object.keys(bundle).find((name) => name.startsWith("assets/browser-check-")) ?? "";
    return page.replace('<script type="module"', `<script defer src="./${file}"></script>\n    $&`);
  },
});
