import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { load } from "pandect";

/**
 * A Vite plugin that copies a folder's models into the site and lists them in `models.json`.
 * Each is opened for its title, so a damaged one stops the build.
 * @param {{ folder: string, first: string }} options `first` names the model that the page opens with.
 * @returns {import("vite").Plugin}
 */
export function siteModels({ folder, first }) {
  return {
    name: "site-models",
    async generateBundle() {
      const names = (await readdir(folder)).filter((name) => name.endsWith(".pandect"));
      names.sort((a, b) => Number(b === first) - Number(a === first) || a.localeCompare(b, "en"));

      const manifest = [];
      for (const name of names) {
        const { info } = await load(join(folder, name));
        const source = await readFile(join(folder, name));
        const file = `models/${name}`;
        this.emitFile({ type: "asset", fileName: file, source });
        manifest.push({ file, title: info.title || name, bytes: source.length });
      }
      this.emitFile({ type: "asset", fileName: "models.json", source: `${JSON.stringify(manifest, null, 2)}\n` });
    },
  };
}
