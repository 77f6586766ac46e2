import { signal } from "@preact/signals";
import type { Prediction } from "pandect";
import type { Picked } from "../files/picked.js";
import type { Found } from "../files/read.js";
import type { Scheme } from "../schemes/schemes.js";
import type { DocumentName } from "../storage/format.js";
import type { Mode } from "../transformer/modes.js";

export interface Outcome {
  prediction?: Prediction;
  failure?: string;
}

/** A file not yet read, or one that could not be. */
export interface FileEntry {
  kind: "file";
  key: string;
  picked: Picked;
  failure?: string;
}

export interface DocumentEntry extends DocumentName {
  kind: "document";
  key: string;
  text: string;
  warnings: string[];
  /** They count only under the choices that gave them. Each mode's is kept, since a transformer is slow. */
  answers?: { scheme: Scheme; alwaysAssigns: boolean; byMode: Map<Mode, Outcome> };
}

export type Entry = FileEntry | DocumentEntry;

export const batchLimit = 50_000;

/** In the order added. A file's slot holds the file, and then the documents that were in it. */
const slots = new Map<string, Entry[]>();
const documentKeys = new Set<string>();
let slotsMade = 0;

export const allEntries = () => [...slots.values()].flat();
export const roomLeft = () => batchLimit - documentKeys.size;
export const isDocument = (entry: Entry) => entry.kind === "document";

/** The batch as the page shows it. Its work changes entries in place, far more often than they are drawn. */
export const shownEntries = signal<readonly Entry[]>([]);

let redraw: ReturnType<typeof setTimeout> | undefined;

export function showNow(): void {
  clearTimeout(redraw);
  redraw = undefined;
  shownEntries.value = allEntries();
}

/** A longer batch costs more to show, and so is shown less often: that keeps showing a fixed share of the work. */
export function showSoon(): void {
  const milliseconds = Math.max(200, shownEntries.peek().length / 20);
  redraw ??= setTimeout(showNow, milliseconds);
}

/** A file that failed makes way for the same path added again. */
export function appendFiles(files: Picked[]): FileEntry[] {
  const paths = new Set(files.map(({ path }) => path));
  for (const [key, [entry]] of slots) {
    if (entry?.kind === "file" && entry.failure && paths.has(entry.picked.path)) slots.delete(key);
  }
  const added = files.map((picked): FileEntry => ({ kind: "file", key: `slot ${++slotsMade}`, picked }));
  for (const entry of added) slots.set(entry.key, [entry]);
  return added;
}

/** The same file gets the same keys, and a row that a table repeats gets a key of its own. */
export function asEntries(found: Found[], warnings: string[] = []): DocumentEntry[] {
  const seen = new Map<string, number>();
  return found.map(({ name, table, fingerprint, text }) => {
    const identity = JSON.stringify([table, name, fingerprint]);
    const repeat = seen.get(identity) ?? 0;
    seen.set(identity, repeat + 1);
    return { kind: "document", key: `${identity} ${repeat}`, name, table, fingerprint, text, warnings };
  });
}

/** Puts documents in place of the file that they came from, or at the end. Returns those not listed before. */
export function insertDocuments(documents: DocumentEntry[], file?: FileEntry): DocumentEntry[] {
  const added = documents.filter(({ key }) => !documentKeys.has(key));
  for (const { key } of added) documentKeys.add(key);
  slots.set(file?.key ?? `slot ${++slotsMade}`, added);
  return added;
}

export function removeAllEntries(): void {
  slots.clear();
  documentKeys.clear();
  showNow();
}
