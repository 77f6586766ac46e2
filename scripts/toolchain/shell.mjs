import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { constants, setPriority, tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const mainPrefix = join(root, ".toolchain/main");
export const ocrPrefix = join(root, ".toolchain/ocr");
export const binaryenPrefix = join(root, ".toolchain/binaryen");

/** A problem that the user can act on, shown without a stack trace. */
export class Failure extends Error {}

// Conda and pip export these, and they would pick another compiler or Python, or break the WebAssembly build.
const compilerSettings = /^(CC|CXX|CFLAGS|CXXFLAGS|CPPFLAGS|LDFLAGS|CMAKE_PREFIX_PATH|EM_CONFIG|EM_CACHE|PYTHONPATH)$/;

const toolchainVariables = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !compilerSettings.test(name))),
  PATH: [join(mainPrefix, "bin"), process.env.PATH].join(delimiter),
  EM_BINARYEN_ROOT: binaryenPrefix,
};

/**
 * Runs a program with the toolchain first on PATH, by default in the repository's root.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args, cwd = root) {
  const { status, signal, error } = spawnSync(program, args, { cwd, env: toolchainVariables, stdio: "inherit" });
  if (error) throw new Failure(`Could not start ${program}: ${error.message}`);
  if (status !== 0) throw new Failure(`${basename(program)} failed (${signal ?? `exit status ${status}`}).`);
}

/**
 * Runs a program on the cores that `work` leaves idle, and shows its output once both have ended.
 * @param {string} program
 * @param {string[]} args
 * @param {() => void} work
 */
export async function runBeside(program, args, work) {
  const folder = mkdtempSync(join(tmpdir(), "pandect-"));
  const log = join(folder, "output");
  const output = openSync(log, "w");
  const child = spawn(program, args, { cwd: root, env: toolchainVariables, stdio: ["ignore", output, output] });
  const ended = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
  try {
    if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
    work();
    const status = await ended;
    console.log(readFileSync(log, "utf8"));
    if (status !== 0) throw new Failure(`${basename(program)} failed (${status}).`);
  } finally {
    child.kill();
    await ended;
    rmSync(folder, { recursive: true });
  }
}

/**
 * Runs an npm package's program. It finds the toolchain's Node on PATH, whichever Node the user has.
 * @param {string} program
 * @param {string[]} args
 */
export function runPackage(program, args) {
  run(join("node_modules/.bin", program), args);
}

/**
 * The first of these programs that is on the user's PATH.
 * @param {string[]} names
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/**
 * The files at or under these paths, relative to the root and in a fixed order.
 * @param {string[]} paths
 * @returns {string[]}
 */
export function filesUnder(paths) {
  return paths.flatMap((path) => {
    const status = statSync(join(root, path), { throwIfNoEntry: false });
    if (!status) return [];
    if (!status.isDirectory()) return [path];
    const children = readdirSync(join(root, path)).filter((name) => name !== "node_modules");
    return filesUnder(children.sort().map((name) => join(path, name)));
  });
}
