// Reads a file in the package and on the command line, and requires the same of both.
import type { ReadOptions } from "pandect/read";
import { expect } from "vitest";
import { pandect, write } from "../cli/pandect.js";
import { read, type Contents } from "./documents.js";

export interface TextRow {
  id: string;
  text?: string;
  warnings?: string[];
  parent?: string;
  error?: string;
}

export function textRows(args: string[], input?: string): TextRow[] {
  const lines = pandect(["text", ...args], input).stdout.split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** What follows a semicolon is advice, which each front end words for itself. */
const causeIn = (message?: string) => message?.split(";")[0];
const gist = ({ id, text, parent }: TextRow) => ({ id, text, parent });

export async function readBoth(name: string, contents: Contents, options: ReadOptions = {}) {
  const flags = ["--ocr", "off", ...(options.password ? ["--password"] : [])];
  const rows = textRows([write(name, contents), ...flags], options.password);
  const result = await read(name, contents, options).catch((error: Error) => {
    expect(rows.map(({ id, error }) => causeIn(`${id}: ${error}`))).toEqual([causeIn(error.message)]);
    throw error;
  });
  const { good = [], bad = [] } = Object.groupBy(rows, ({ error }) => (error ? "bad" : "good"));
  expect(good.map(gist)).toEqual(result.documents.map(gist));
  expect(bad.map(({ id, error }) => [id, causeIn(error)])).toEqual(
    (result.failures ?? []).map(({ id, error }) => [id, causeIn(error)]),
  );
  const warned = good.flatMap(({ id, warnings = [] }) => warnings.map((warning) => causeIn(`${id}: ${warning}`)));
  expect(result.warnings.map(causeIn)).toEqual(expect.arrayContaining(warned));
  return result;
}

export async function textInBoth(name: string, contents: Contents, options?: ReadOptions): Promise<string> {
  return (await readBoth(name, contents, options)).documents[0].text;
}
