// The order of the folders in web/app, as docs/architecture.md describes it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** @param {string} path */
const foldersIn = (path) =>
  readdirSync(join(root, path), { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

/** A folder may import only from the tiers before its own, so no two can import each other. */
const tiers = [
  ["browser", "styles"],
  ["workspace"],
  ["storage", "offline", "files"],
  ["models", "service-worker"],
  ["teaching", "finding"],
  ["filing"],
  ["training"],
  ["visit"],
  ["parts"],
  foldersIn("web/app/screens").map((name) => `screens/${name}`),
  ["shell"],
];

/**
 * @param {string} files
 * @param {{ regex: string, message: string }[]} patterns
 * @returns {import("eslint").Linter.Config}
 */
const forbid = (files, patterns) => ({ files: [files], rules: { "no-restricted-imports": ["error", { patterns }] } });

const packageOnly = { regex: "\\.\\./lib/", message: 'Import from "pandect".' };
const notThePage = { regex: "\\.\\./app/", message: "What the page shares belongs in web/ui." };

/** ESLint's rules for what may import what under web. */
export function pageLayers() {
  const placed = tiers.flat();
  const stray = foldersIn("web/app").find((name) => name !== "screens" && !placed.includes(name));
  if (stray) throw new Error(`web/app/${stray} has no place in the order of folders`);

  const ofFolders = tiers.flatMap((tier, at) =>
    tier.map((folder) => {
      const barred = tiers
        .slice(at)
        .flat()
        .filter((other) => other !== folder);
      const names = barred.map((name) => name.replace("screens/", "(screens/)?"));
      const regex = `\\.\\./(${[...names.map((name) => `${name}/`), "app/", "[^/]+$"].join("|")})`;
      const message = `${folder} may import only from the folders before it in scripts/toolchain/page-layers.mjs.`;
      return forbid(`web/app/${folder}/**`, [packageOnly, { regex, message }]);
    }),
  );
  return [forbid("web/app/*", [packageOnly]), ...ofFolders, forbid("web/{report,ui}/**", [packageOnly, notThePage])];
}
