import { readFile, type FileResult, type ReadOptions } from "pandect/read";
import type { Picked } from "./picked.js";

export interface Read extends Omit<FileResult, "parts"> {
  /** The files inside it, which are read with its options. */
  parts: Picked[];
}

/** Rejects only if it is cancelled. Errors and warnings do not name the file, since they are shown beside its name. */
export async function readPicked(picked: Picked, more: ReadOptions): Promise<Read> {
  const { file, path, options, fault } = picked;
  if (fault) return { documents: [], isTable: false, warnings: [], error: fault, parts: [] };
  const { parts, ...read } = await readFile(file, { ...options, ...more });
  const inner = parts.map(({ name, file: own, error, allowance }) => ({
    file: own ?? new File([], name, { lastModified: file.lastModified }),
    path: `${path}/${name}`,
    parent: path,
    fault: error,
    options: { ...options, subjects: undefined, allowance },
  }));
  return { ...read, parts: inner };
}
