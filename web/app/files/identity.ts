// What makes two documents the same one, and what makes them copies.
import { createSHA256, type IHasher } from "hash-wasm";
import type { ReadDocument } from "pandect/read";
import { pacer } from "../browser/pace.js";
import type { Picked } from "./picked.js";
import type { Read } from "./read.js";
import type { Found } from "../workspace/documents.js";

// Not crypto.subtle, which a page on a plain http: intranet lacks.
let shared: Promise<IHasher> | undefined;

async function digestOf(text: string): Promise<string> {
  return (await (shared ??= createSHA256())).init().update(text).digest("hex");
}

const idOf = async (...parts: unknown[]) => (await digestOf(JSON.stringify(parts))).slice(0, 32);

async function digestOfFile(file: Blob): Promise<string> {
  const hasher = await createSHA256();
  const breathe = pacer();
  for (let start = 0; start < file.size; start += 2 ** 20) {
    hasher.update(new Uint8Array(await file.slice(start, start + 2 ** 20).arrayBuffer()));
    await breathe();
  }
  return hasher.digest("hex");
}

/** A file that is refused may be huge, so it is known by its path, its size and its two ends. */
export async function failedIdOf(file: File, path: string): Promise<string> {
  const end = 2 ** 18;
  const ends = file.size > 2 * end ? new Blob([file.slice(0, end), file.slice(-end)]) : file;
  return idOf(path, file.size, await digestOfFile(ends).catch(() => file.lastModified));
}

/**
 * Files are copies only if their bytes are the same, since two scans may have no text but one scanner's stamp.
 * A file with no text is no copy of anything.
 */
export async function identifyFile(file: Blob, path: string, text: string, notes: string[]): Promise<Found> {
  const sha256 = await digestOfFile(file);
  const id = await idOf("", path, sha256);
  const content = text.trim() ? sha256 : id;
  return { id, name: path, table: "", content, notes, text, fingerprint: await digestOf(text), sha256 };
}

/** The one document of a file that is no table. */
export async function identifyRead(
  { file, path, parent }: Picked,
  { documents: [own], warnings }: Read,
): Promise<Found> {
  const found = await identifyFile(file, path, own?.text ?? "", warnings);
  const { pages, scans } = own ?? {};
  return {
    ...found,
    ...(parent && { parent }),
    ...(pages && { pages }),
    ...(scans?.isMostlyUnread && { isMostlyUnread: true }),
  };
}

/** The id and the content that a file has once it has been read. */
export async function keysOf({ file, path }: Picked): Promise<{ id: string; content: string }> {
  const content = await digestOfFile(file);
  return { id: await idOf("", path, content), content };
}

/** Fewer different words than this may be only a scanner's stamp, or "See attached". */
const isSlight = (text: string) => new Set(text.slice(0, 5000).split(/\s+/)).size < 20;

/**
 * A row is known by its text and its id, so it keeps its review when its table is edited. A number may be only the row's
 * place, which moves, so it counts only among rows with one text. A slight text then needs its table's name as well.
 */
export async function identifyRows(rows: ReadDocument[], table: string, signal?: AbortSignal): Promise<Found[]> {
  const byText = Map.groupBy(rows, ({ text }) => text);
  const seen = new Map<string, number>();
  const found: Found[] = [];
  const breathe = pacer();
  for (const { id: name, text } of rows) {
    const fingerprint = await digestOf(text);
    const isNumber = /^\d+$/.test(name);
    const id = isNumber && byText.get(text)?.length === 1 ? "" : name;
    const tableName = !text.trim() || (isNumber && isSlight(text)) ? table.split("/").at(-1) : "";
    const identity = JSON.stringify([id, fingerprint, tableName]);
    const repeat = seen.get(identity) ?? 0;
    seen.set(identity, repeat + 1);
    const content = await idOf(identity, repeat);
    found.push({ id: await idOf(table, content), name, table, content, notes: [], text, fingerprint });
    await breathe();
    signal?.throwIfAborted();
  }
  return found;
}

/** The name is stored with a review, so it must not quote the text. */
export async function identifyPasted(text: string): Promise<Found> {
  const name = `Pasted text ${(await digestOf(text)).slice(0, 6)}`;
  return { ...(await identifyFile(new Blob([text]), name, text, [])), sha256: undefined };
}
