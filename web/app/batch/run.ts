import { effect, signal, untracked } from "@preact/signals";
import type { Classifier } from "pandect";
import type { Picked } from "../files/picked.js";
import { fingerprintOf, readPicked } from "../files/read.js";
import { messageOf, sentence } from "../format.js";
import { announce } from "../notices.js";
import { classifier, reopen, scheme, type Scheme } from "../schemes/schemes.js";
import { appendFiles, asEntries, entries, insertDocuments, isDocument, showNow, showSoon } from "./entries.js";
import type { DocumentEntry, Entry, FileEntry } from "./entries.js";

export const topicsShown = 10;

/** Whether the user has cancelled. What is left of the batch then waits. */
export const cancelled = signal(false);

let cancellation = new AbortController();

const isUnread = (entry: Entry): entry is FileEntry => entry.kind === "file" && !entry.failure;

async function read(entry: FileEntry, signal: AbortSignal): Promise<void> {
  try {
    const { found, warnings } = await readPicked(entry.picked, signal);
    const isTable = Boolean(found[0]?.table);
    if (isTable && warnings.length > 0) announce(entry.picked.path, warnings.map(sentence).join(" "));
    insertDocuments(asEntries(found, isTable ? [] : warnings), entry);
  } catch (error) {
    if (!signal.aborted) entry.failure = messageOf(error);
  }
  classifyAll();
}

async function classify(entry: DocumentEntry, model: Classifier, under: Scheme): Promise<void> {
  try {
    entry.answer = { scheme: under, prediction: await model.classify(entry.text, { top: topicsShown }) };
  } catch (error) {
    if (model !== classifier.value) return;
    entry.answer = { scheme: under, failure: messageOf(error) };
    // A classifier that refuses even an empty text has crashed, and the rest of the batch needs a new one.
    await model.classify("").catch(() => {
      if (model === classifier.value) reopen();
    });
  }
}

/** Makes a function that takes steps until none is left. Calling it while it works changes nothing. */
function worker(nextStep: () => Promise<void> | undefined): () => void {
  let working = false;
  async function work() {
    working = true;
    for (let step; !cancelled.value && (step = nextStep()); showSoon()) await step;
    working = false;
    if (!entries.some(isUnread)) showNow();
  }
  return () => {
    if (!working) void work();
  };
}

const readAll = worker(() => {
  const entry = entries.find(isUnread);
  return entry && read(entry, cancellation.signal);
});

const classifyAll = worker(() => {
  const [model, under] = [classifier.value, scheme.value];
  if (!model || !under) return undefined;
  const entry = entries.find((entry): entry is DocumentEntry => isDocument(entry) && entry.answer?.scheme !== under);
  return entry && classify(entry, model, under);
});

effect(() => {
  if (classifier.value) untracked(classifyAll);
});

export function resume(): void {
  if (cancelled.value) cancellation = new AbortController();
  cancelled.value = false;
  readAll();
  classifyAll();
}

export function cancel(): void {
  cancelled.value = true;
  cancellation.abort();
  showNow();
}

export function addFiles(files: Picked[]): void {
  appendFiles(files);
  resume();
}

/** Returns the new entry's key. */
export async function addPastedText(text: string): Promise<string> {
  const fingerprint = await fingerprintOf(text);
  // The name is stored with a correction, so it must not quote the text.
  const pasted = asEntries([{ name: `Pasted text ${fingerprint.slice(0, 6)}`, table: "", fingerprint, text }]);
  insertDocuments(pasted);
  showNow();
  resume();
  return pasted[0]?.key ?? "";
}

export function retryFailures(): void {
  for (const entry of entries) {
    if (entry.kind === "file") entry.failure = undefined;
    else if (entry.answer?.failure) entry.answer = undefined;
  }
  showNow();
  resume();
}
