import { signal } from "@preact/signals";
import type { Prediction } from "pandect";
import type { Picked } from "../files/picked.js";
import type { Found } from "../files/read.js";
import type { Scheme } from "../schemes/schemes.js";

/** A file not yet read, or one that could not be. */
export interface FileEntry {
  kind: "file";
  key: string;
  picked: Picked;
  failure?: string;
}

export interface DocumentEntry extends Found {
  kind: "document";
  key: string;
  warnings: string[];
  /** It counts only while the scheme that gave it is chosen. */
  answer?: { scheme: Scheme; prediction?: Prediction; failure?: string };
}

export type Entry = FileEntry | DocumentEntry;

const redrawMilliseconds = 200;

/** The batch as it is now, in the order added. Its work changes it in place, far more often than it is drawn. */
export let entries: Entry[] = [];

/** The batch as the page shows it. */
export const shownEntries = signal<readonly Entry[]>([]);

let redraw: ReturnType<typeof setTimeout> | undefined;

export function showNow(): void {
  clearTimeout(redraw);
  redraw = undefined;
  shownEntries.value = [...entries];
}

export function showSoon(): void {
  redraw ??= setTimeout(showNow, redrawMilliseconds);
}

export const isDocument = (entry: Entry) => entry.kind === "document";

let filesAdded = 0;

/** A file that failed makes way for the same path added again. */
export function appendFiles(files: Picked[]): void {
  const paths = new Set(files.map(({ path }) => path));
  const kept = entries.filter((entry) => !(entry.kind === "file" && entry.failure && paths.has(entry.picked.path)));
  entries = [...kept, ...files.map((picked): Entry => ({ kind: "file", key: `file ${++filesAdded}`, picked }))];
  showNow();
}

/** The same file gets the same keys, and a row that a table repeats gets a key of its own. */
export function asEntries(found: Found[], warnings: string[] = []): DocumentEntry[] {
  const seen = new Map<string, number>();
  return found.map((document) => {
    const identity = JSON.stringify([document.table, document.name, document.fingerprint]);
    const repeat = seen.get(identity) ?? 0;
    seen.set(identity, repeat + 1);
    return { ...document, kind: "document", key: `${identity} ${repeat}`, warnings };
  });
}

/** Puts documents in place of the file that they came from, or at the end. Those already listed are left out. */
export function insertDocuments(documents: DocumentEntry[], file?: FileEntry): void {
  const place = file ? entries.indexOf(file) : entries.length;
  if (place < 0) return;
  const listed = new Set(entries.map(({ key }) => key));
  const added = documents.filter(({ key }) => !listed.has(key));
  entries = [...entries.slice(0, place), ...added, ...entries.slice(place + 1)];
  showSoon();
}

export function removeEntries(isRemoved: (entry: Entry) => boolean): void {
  entries = entries.filter((entry) => !isRemoved(entry));
  showNow();
}
