// Trains a shipped model again: its recipe gives the settings and the card, and the user names the corpora.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { Failure, run } from "../toolchain/shell.mjs";
import { setUpPython } from "../toolchain/wheel.mjs";
import { recipes } from "./recipes.mjs";

const usage = `Usage: node scripts/models/rebuild.mjs MODEL --data FILE [--data FILE] [--dev FILE] [--labels FILE] [--out FILE]
MODEL is one of: ${Object.keys(recipes).join(", ")}. Its card in models/ says which corpora it was made from.
Run \`npm run build\` first.`;

function rebuild() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      data: { type: "string", multiple: true },
      dev: { type: "string", multiple: true },
      labels: { type: "string" },
      out: { type: "string" },
    },
  });
  const [name = ""] = positionals;
  const recipe = recipes[name];
  if (!recipe || positionals.length > 1 || !values.data) throw new Failure(usage);

  const files = Object.entries(values).flatMap(([flag, paths]) =>
    [paths].flat().flatMap((path) => [`--${flag}`, resolve(path)]),
  );
  const out = values.out ? [] : ["--out", `models/${name}.pandect`];
  const card = ["--title", recipe.title, "--notes", recipe.notes, "--credit", recipe.credit];
  const flags = [...files, ...out, ...recipe.settings, ...card];
  if (recipe.fineTuned) setUpPython();
  run("build/native/pandect", [recipe.fineTuned ? "fine-tune" : "train", ...flags]);
}

try {
  rebuild();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
