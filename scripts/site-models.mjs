import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { siteManifest } from "pandect";

/**
 * A Vite plugin that copies a folder's models into the site and lists them in `models.json`.
 * Each is opened for its title, so a damaged one stops the build.
 * The lexicon is no model. It goes among the page's own files, so that every site has it, whatever its models.
 * @param {{ folder: string, first: string, lexicon: string }} options `first` names the model that the page opens with.
 * @returns {import("vite").Plugin}
 */
export function siteModels({ folder, first, lexicon }) {
  return {
    name: "site-models",
    async generateBundle() {
      const names = (await readdir(folder)).filter((name) => name.endsWith(".pandect"));
      names.sort((a, b) => Number(b === first) - Number(a === first) || a.localeCompare(b, "en"));

      const models = [];
      for (const name of names) {
        const source = await readFile(join(folder, name));
        if (name === lexicon) {
          this.emitFile({ type: "asset", name: "lexicon.bin", source });
          continue;
        }
        this.emitFile({ type: "asset", fileName: `models/${name}`, source });
        models.push(new File([source], name));
      }
      this.emitFile({ type: "asset", fileName: "models.json", source: await siteManifest(models) });
    },
  };
}
