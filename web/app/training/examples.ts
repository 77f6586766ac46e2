import { computed, signal } from "@preact/signals";
import type { TrainingDocument } from "pandect";
import { rows } from "../batch/rows.js";
import { withChosenOptions } from "../files/options.js";
import type { Picked } from "../files/picked.js";
import { readPicked } from "../files/read.js";
import { messageOf, sentence } from "../format.js";
import { announce } from "../notices.js";
import { labelled, type ExampleFile, type ExampleSet } from "./example-set.js";
import { withSubjectFiles, type FolderChoices } from "./folders.js";

export const exampleSets = signal<ExampleSet[]>([]);

/** Whether the documents reviewed under the chosen scheme are examples too. */
export const usingCorrections = signal(false);

export const corrections = computed(() => rows.value.filter((row) => row.review && row.text && row.topics.length > 0));

export const reading = signal<{ done: number; total: number; cancellation: AbortController }>();

/** Rejects if the user cancels. */
async function readFiles(files: Picked[], cancellation: AbortController): Promise<ExampleFile[]> {
  const read: ExampleFile[] = [];
  for (const [done, picked] of files.entries()) {
    reading.value = { done, total: files.length, cancellation };
    try {
      read.push({ picked, ...(await readPicked(picked, cancellation.signal)) });
    } catch (error) {
      cancellation.signal.throwIfAborted();
      read.push({ picked, found: [], warnings: [], failure: messageOf(error) });
    }
  }
  return read;
}

let queue = Promise.resolve();
let setsMade = 0;

/** One change at a time, so that each starts from the one before. */
function inTurn(change: (cancellation: AbortController) => Promise<void>): void {
  queue = queue.then(async () => {
    const cancellation = new AbortController();
    await change(cancellation).catch((error: unknown) => {
      if (!cancellation.signal.aborted) announce("The examples could not be read", sentence(messageOf(error)));
    });
    reading.value = undefined;
  });
}

const foundIn = ({ files }: ExampleSet) => files.flatMap(({ found }) => found);

/** Whether this is the same file or folder read again, and not another of its name. */
function replaces(added: ExampleSet, earlier: ExampleSet): boolean {
  const [first] = foundIn(earlier);
  return earlier.name === added.name && (!first || foundIn(added).some(({ text }) => text === first.text));
}

export function addExamples(files: Picked[]): void {
  inTurn(async (cancellation) => {
    const read = await readFiles(await withSubjectFiles(files), cancellation);
    const fresh = await labelled(++setsMade, read, { subfolders: false });
    const earlier = exampleSets.value.find((set) => replaces(fresh, set));
    const added = earlier ? await labelled(fresh.key, read, earlier.choices) : fresh;
    cancellation.signal.throwIfAborted();
    exampleSets.value = [...exampleSets.value.filter((set) => !replaces(added, set)), added];
  });
}

function changeSet(key: number, change: (set: ExampleSet, cancellation: AbortController) => Promise<ExampleSet>) {
  inTurn(async (cancellation) => {
    const set = exampleSets.value.find((listed) => listed.key === key);
    if (!set) return;
    const changed = await change(set, cancellation);
    exampleSets.value = exampleSets.value.map((listed) => (listed.key === key ? changed : listed));
  });
}

export function chooseFolders(key: number, choices: Partial<FolderChoices>): void {
  changeSet(key, (set) => labelled(key, set.files, { ...set.choices, ...choices }));
}

/** Reads the files that failed with the options now chosen, and leaves the others as they were read. */
export function retryExamples(key: number): void {
  changeSet(key, async ({ files, choices }, cancellation) => {
    const failed = files.filter(({ failure }) => failure).map(({ picked }) => picked);
    const again = (await readFiles(withChosenOptions(failed), cancellation)).values();
    return labelled(
      key,
      files.map((file) => (file.failure ? (again.next().value ?? file) : file)),
      choices,
    );
  });
}

export function removeExamples(key: number): void {
  exampleSets.value = exampleSets.value.filter((set) => set.key !== key);
}

/** A correction outranks a file's label for the same text. */
export const examples = computed((): TrainingDocument[] => {
  const reviewed = usingCorrections.value ? corrections.value : [];
  const corrected = new Map(reviewed.map(({ text = "", topics }) => [text, topics.map(({ id }) => id)]));
  const fromFiles = exampleSets.value.flatMap((set) => set.documents).filter(({ text }) => !corrected.has(text));
  return [...fromFiles, ...[...corrected].map(([text, labels]) => ({ text, labels }))];
});

export function forgetExamples(): void {
  reading.value?.cancellation.abort();
  exampleSets.value = [];
}
