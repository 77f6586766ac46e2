import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { siteManifest } from "pandect";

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

      const models = [];
      for (const name of names) {
        const source = await readFile(join(folder, name));
        this.emitFile({ type: "asset", fileName: `models/${name}`, source });
        models.push(new File([source], name));
      }
      this.emitFile({ type: "asset", fileName: "models.json", source: await siteManifest(models) });
    },
  };
}
