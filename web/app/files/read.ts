import { createSHA256 } from "hash-wasm";
import { readDocuments } from "pandect/read";
import { messageOf } from "../format.js";
import { codeAtHand } from "../offline/offline.js";
import { pacer } from "../pace.js";
import type { DocumentName } from "../storage/format.js";
import type { Picked } from "./picked.js";

export interface Found extends DocumentName {
  text: string;
  /** Those that its table gives it. */
  labels?: string[];
}

// Not crypto.subtle, which a page on a plain http: intranet lacks.
let hasher: ReturnType<typeof createSHA256> | undefined;

export async function fingerprintOf(text: string): Promise<string> {
  hasher ??= createSHA256();
  return (await hasher).init().update(text).digest("hex");
}

/**
 * The documents in a file. Errors and warnings do not name the file, since they are shown beside its name.
 * `checkCount` may refuse the file for how many documents it has.
 */
export async function readPicked(
  { file, path, options }: Picked,
  signal: AbortSignal,
  checkCount?: (count: number) => void,
) {
  const unnamed = (message: string) => (message.startsWith(file.name) ? message.slice(file.name.length) : message);
  const phrase = (message: string) => unnamed(message).replace(/^[:,]\s*/, "");

  await codeAtHand;
  const { documents, warnings } = await readDocuments(file, { ...options, signal }).catch((cause: unknown) => {
    throw new Error(phrase(messageOf(cause)), { cause });
  });
  if (documents.length === 0) throw new Error("this file holds no documents");
  checkCount?.(documents.length);

  const isWhole = documents.length === 1 && documents[0]?.id === file.name;
  const breathe = pacer();
  const found: Found[] = [];
  for (const { id, text, labels } of documents) {
    const place = isWhole ? { name: path, table: "" } : { name: id, table: path };
    found.push({ ...place, text, labels, fingerprint: await fingerprintOf(text) });
    await breathe();
    signal.throwIfAborted();
  }
  return { found, warnings: warnings.map(phrase) };
}
