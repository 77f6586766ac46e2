import { computed, signal } from "@preact/signals";
import type { TrainingDocument } from "pandect";
import { rows } from "../batch/rows.js";
import type { Picked } from "../files/picked.js";
import { readPicked, type Found } from "../files/read.js";
import { counted, messageOf } from "../format.js";
import { labelsByFolder } from "./folders.js";

/** The labelled documents from one choice of files or of a folder. */
export interface ExampleSet {
  name: string;
  documents: TrainingDocument[];
  /** How many distinct labels they have. */
  labels: number;
  /** Files left out, and warnings. */
  problems: string[];
}

export const exampleSets = signal<ExampleSet[]>([]);

/** Whether the documents reviewed under the chosen scheme are examples too. */
export const usingCorrections = signal(false);

export const corrections = computed(() => rows.value.filter((row) => row.review && row.text && row.topics.length > 0));

export const reading = signal<{ done: number; total: number; cancellation: AbortController }>();

/** A file that lies in two labels' folders is one document with both labels. */
class Collection {
  readonly documents: TrainingDocument[] = [];
  readonly #files = new Map<string, TrainingDocument>();

  add({ text, fingerprint, table, labels: given }: Found, folder: string | undefined): void {
    const labels = given ?? (folder ? [folder] : []);
    const copy = table ? undefined : this.#files.get(fingerprint);
    if (copy) {
      copy.labels = [...new Set([...copy.labels, ...labels])];
    } else {
      const document = { text, labels };
      this.documents.push(document);
      if (!table) this.#files.set(fingerprint, document);
    }
  }
}

function nameOf(files: Picked[]): string {
  const roots = [...new Set(files.map(({ path }) => path.split("/")[0]))];
  return roots.length > 3 ? counted(files.length, "file") : roots.join(", ");
}

async function readSet(files: Picked[], cancellation: AbortController): Promise<ExampleSet | undefined> {
  const folders = labelsByFolder(files);
  const collection = new Collection();
  const problems: string[] = [];
  for (const [done, picked] of files.entries()) {
    reading.value = { done, total: files.length, cancellation };
    try {
      const { found, warnings } = await readPicked(picked, cancellation.signal);
      if (!folders[done] && !found.some(({ labels }) => labels)) {
        throw new Error(found[0]?.table ? "it has no column of labels" : "it is not in a label's folder");
      }
      for (const document of found) collection.add(document, folders[done]);
      problems.push(...warnings.map((warning) => `${picked.path}: ${warning}`));
    } catch (error) {
      if (cancellation.signal.aborted) return undefined;
      problems.push(`${picked.path}: ${messageOf(error)}`);
    }
  }
  const { documents } = collection;
  return { name: nameOf(files), documents, labels: new Set(documents.flatMap(({ labels }) => labels)).size, problems };
}

/** Whether this is the same file or folder read again, and not another of its name. */
const replaces = (added: ExampleSet, { name, documents: [first] }: ExampleSet) =>
  name === added.name && (!first || added.documents.some(({ text }) => text === first.text));

let queue = Promise.resolve();

export function addExamples(files: Picked[]): void {
  queue = queue.then(async () => {
    const added = await readSet(files, new AbortController());
    reading.value = undefined;
    if (added) exampleSets.value = [...exampleSets.value.filter((set) => !replaces(added, set)), added];
  });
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
