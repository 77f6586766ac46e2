import { execFileSync } from "node:child_process";
import { root, type Workshop } from "./models.js";

export const runIn = (cwd: string, program: string, args: string[]) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** Makes an empty folder a project that depends on the packed package. */
export function installTarball(project: Workshop): void {
  // The package is already built, and other tests are using it.
  const tarball = runIn(root, "npm", ["pack", "--ignore-scripts", "--pack-destination", project.folder]).trim();
  project.write("package.json", '{ "type": "module" }');
  runIn(project.folder, "npm", ["install", "--offline", "--no-audit", `./${tarball}`]);
}
