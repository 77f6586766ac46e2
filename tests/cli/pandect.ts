import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ModelInfo } from "pandect";
import { afterAll, expect } from "vitest";

export interface Label {
  id: string;
  name: string;
  uri?: string;
  score: number;
  assigned: boolean;
  path?: { id: string; name: string }[];
  evidence?: { text: string; weight: number; start: number; end: number }[];
}

export interface Row {
  id: string;
  labels: Label[];
  reason?: string;
}

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

export const executable = join(import.meta.dirname, "../../build/native/pandect");

export const fixture = (name: string) => join(import.meta.dirname, "../fixtures", name);
export const acts = fixture("acts.csv");
export const model = fixture("format-1/svm.pandect");

/** Each test file runs the program in an empty folder of its own. */
export const folder = mkdtempSync(join(tmpdir(), "pandect-"));
afterAll(() => {
  rmSync(folder, { recursive: true });
});

export function write(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return name;
}

export const read = (name: string) => readFileSync(join(folder, name));

export function pandect(args: string[], input = ""): Run {
  return spawnSync(executable, args, { cwd: folder, input, encoding: "utf8" });
}

export function succeed(args: string[], input?: string): Run {
  const run = pandect(args, input);
  expect(run.status, run.stderr).toBe(0);
  return run;
}

export function parseRows(lines: string): Row[] {
  return lines
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line) as Row);
}

export const jsonLines = (rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

export const train = (...args: string[]) => succeed(["train", "--method", "svm", ...args]);

export const predict = (modelFile: string, ...args: string[]) =>
  parseRows(succeed(["predict", "--model", modelFile, ...args]).stdout);

export const info = (file: string) => JSON.parse(succeed(["info", file, "--format", "json"]).stdout) as ModelInfo;

export const assigned = (row?: Row) => row?.labels.filter((label) => label.assigned).map((label) => label.id);

export function expectRefusal(args: string[], message: string, status = 1): void {
  const run = pandect(args);
  expect(run.stderr).toContain(message);
  expect(run.stderr).toMatch(/^pandect: .*\n$/);
  expect(run.stdout).toBe("");
  expect(run.status).toBe(status);
}
