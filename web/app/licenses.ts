import { readdir, readFile } from "node:fs/promises";
import type { Plugin } from "vite";

const ofPackage = new URL("../../build/package/licenses/", import.meta.url);
const ofFont = new URL("../../node_modules/@fontsource-variable/source-serif-4/LICENSE", import.meta.url);

/** Whoever hosts the site passes on its libraries and its font, whose licences must go with them. */
export const licenses = (): Plugin => ({
  name: "licenses",
  config: () => ({ build: { license: { fileName: "licenses/page.md" } } }),
  async generateBundle() {
    const files = (await readdir(ofPackage)).map((name) => [name, new URL(name, ofPackage)] as const);
    for (const [name, file] of [...files, ["font.txt", ofFont] as const]) {
      this.emitFile({ type: "asset", fileName: `licenses/${name}`, source: await readFile(file) });
    }
  },
});
