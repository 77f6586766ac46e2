import { signal } from "@preact/signals";
import { withChosenOptions } from "../files/options.js";
import type { Picked } from "../files/picked.js";
import { fingerprintOf, readPicked } from "../files/read.js";
import { count, messageOf, sentence } from "../format.js";
import { announce } from "../notices.js";
import { reopen, scheme, topicsShown } from "../schemes/schemes.js";
import { answerer, mode } from "../transformer/answerer.js";
import { allEntries, appendFiles, asEntries, batchLimit, insertDocuments, isDocument } from "./entries.js";
import { removeAllEntries, roomLeft, showNow, showSoon } from "./entries.js";
import type { DocumentEntry, Entry, FileEntry } from "./entries.js";
import { Queue } from "./queue.js";

/** Whether the user has cancelled. What is left of the batch then waits. */
export const cancelled = signal(false);

let cancellation = new AbortController();

const overLimit = `the list would pass its limit of ${count(batchLimit)} documents`;

async function read(entry: FileEntry): Promise<void> {
  const { signal } = cancellation;
  try {
    // The list has no use for a table's labels, so a doubt about their separator must not keep it from being read.
    const picked = { ...entry.picked, options: { labelSeparator: "|", ...entry.picked.options } };
    const { found, warnings } = await readPicked(picked, signal, (documents) => {
      if (documents > roomLeft()) throw new Error(overLimit);
    });
    // A table's warnings are about no one row of it.
    const isTable = Boolean(found[0]?.table);
    if (isTable && warnings.length > 0) announce(entry.picked.path, warnings.map(sentence).join(" "));
    unclassified.add(insertDocuments(asEntries(found, isTable ? [] : warnings), entry));
  } catch (error) {
    if (!signal.aborted) entry.failure = messageOf(error);
  }
  showSoon();
}

async function classify(entry: DocumentEntry): Promise<void> {
  const [model, under] = [answerer.value, scheme.value];
  if (!model || !under) return;
  const { alwaysAssigns } = model;
  if (entry.answers?.scheme !== under || entry.answers.alwaysAssigns !== alwaysAssigns) {
    entry.answers = { scheme: under, alwaysAssigns, byMode: new Map() };
  }
  const { byMode } = entry.answers;
  if (byMode.has(model.mode)) return;
  try {
    byMode.set(model.mode, { prediction: await model.classify(entry.text, { top: topicsShown }) });
  } catch (error) {
    if (model !== answerer.value) return;
    byMode.set(model.mode, { failure: messageOf(error) });
    // A classifier that refuses even an empty text has crashed, and the rest of the batch needs a new one.
    await model.classify("").catch(() => {
      if (model === answerer.value) reopen();
    });
  }
  showSoon();
}

const unread = new Queue(read, () => !cancelled.value);
const unclassified = new Queue(classify, () => !cancelled.value && Boolean(answerer.value));

const isUnread = (entry: Entry): entry is FileEntry => entry.kind === "file" && !entry.failure;
const classifyAll = () => {
  unclassified.add(allEntries().filter(isDocument));
};

answerer.subscribe(classifyAll);

export function resume(): void {
  if (cancelled.value) {
    cancellation = new AbortController();
    cancelled.value = false;
    unread.add(allEntries().filter(isUnread));
  }
  classifyAll();
  showNow();
}

export function cancel(): void {
  cancelled.value = true;
  cancellation.abort();
  unread.clear();
  showNow();
}

export function addFiles(files: Picked[]): void {
  if (files.length > roomLeft()) {
    announce("The files were not added", sentence(overLimit));
    return;
  }
  resume();
  unread.add(appendFiles(files));
  showNow();
}

/** Returns the new entry's key. */
export async function addPastedText(text: string): Promise<string> {
  const fingerprint = await fingerprintOf(text);
  // The name is stored with a correction, so it must not quote the text.
  const pasted = asEntries([{ name: `Pasted text ${fingerprint.slice(0, 6)}`, table: "", fingerprint, text }]);
  unclassified.add(insertDocuments(pasted));
  showNow();
  return pasted[0]?.key ?? "";
}

export function retryFailures(): void {
  for (const { answers } of allEntries().filter(isDocument)) {
    if (answers?.byMode.get(mode.value)?.failure) answers.byMode.delete(mode.value);
  }
  const failed = allEntries().filter((entry): entry is FileEntry => entry.kind === "file" && Boolean(entry.failure));
  const again = withChosenOptions(failed.map(({ picked }) => picked));
  for (const [at, entry] of failed.entries()) Object.assign(entry, { picked: again[at], failure: undefined });
  unread.add(failed);
  resume();
}

/** Reviews stay, and so do their rows. */
export function clearBatch(): void {
  cancel();
  unclassified.clear();
  removeAllEntries();
  resume();
}
