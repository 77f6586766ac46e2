import type { Source } from "../find-types.js";
import type { Part, ReadOptions } from "../read-types.js";
import { readFile } from "./read-file.js";

async function sha256Of(bytes: Blob): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await bytes.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A file and all the files inside it, for a finder. Those that cannot be read are among them, with their errors. */
export function readSources(file: File, options: ReadOptions = {}): Promise<Source[]> {
  return sourcesIn(file.name, { file }, options);
}

async function sourcesIn(
  name: string,
  { file, error, allowance }: Partial<Part>,
  options: ReadOptions,
): Promise<Source[]> {
  if (!file) return [{ key: name, error }];
  const { documents, isTable, warnings, gaps, error: cause, parts } = await readFile(file, { ...options, allowance });
  const failure = cause ?? gaps?.join("; ");
  const sources: Source[] = failure ? [{ key: name, error: failure }] : [];
  // Two files of one name must not replace each other.
  const sha256 = documents.length > 0 ? await sha256Of(file) : "";
  for (const [row, { id, text, pages }] of documents.entries()) {
    sources.push(
      isTable
        ? { key: `${sha256}-${row + 1}`, name: `${name}/${id}`, text }
        : { key: `${sha256} ${name}`, name, text, pages, sha256, warnings },
    );
  }
  const inner: Source[][] = [];
  for (const part of parts) inner.push(await sourcesIn(`${name}/${part.name}`, part, options));
  return sources.concat(...inner);
}
