import { signal } from "@preact/signals";
import { messageOf, sentence } from "../../ui/format.js";
import { identifyRead, identifyRows } from "../files/identity.js";
import type { NextOptions } from "../files/options.js";
import type { Picked } from "../files/picked.js";
import { readPicked } from "../files/read.js";
import type { Surroundings } from "../models/open-model.js";
import type { Ocr } from "../offline/ocr.js";
import { labelled, type ExampleFile, type ExampleSet } from "./example-set.js";
import { withSubjectFiles, type FolderChoices } from "./folders.js";

const foundIn = ({ files }: ExampleSet) => files.flatMap(({ documents }) => documents);

/** Whether this is the same file or folder read again, and not another of its name. */
function replaces(added: ExampleSet, earlier: ExampleSet): boolean {
  const [first] = foundIn(earlier);
  return earlier.name === added.name && (!first || foundIn(added).some(({ text }) => text === first.text));
}

/** The labelled documents that are about to join the list. */
export class Examples {
  readonly sets = signal<ExampleSet[]>([]);
  readonly reading = signal<{ done: number; total: number; cancellation: AbortController }>();

  readonly #around: Surroundings;
  readonly #ocr: Ocr;
  #queue: Promise<unknown>;
  #setsMade = 0;

  constructor(around: Surroundings, ocr: Ocr) {
    [this.#around, this.#ocr] = [around, ocr];
    this.#queue = around.offline.codeAtHand;
    around.ended.addEventListener("abort", () => this.reading.value?.cancellation.abort());
  }

  add(files: Picked[]): void {
    this.#inTurn(async (cancellation) => {
      const read = await this.#read(await withSubjectFiles(files), cancellation);
      const fresh = await labelled(++this.#setsMade, read, { subfolders: false });
      const earlier = this.sets.value.find((set) => replaces(fresh, set));
      const added = earlier ? await labelled(fresh.key, read, earlier.choices) : fresh;
      cancellation.signal.throwIfAborted();
      this.sets.value = [...this.sets.value.filter((set) => !replaces(added, set)), added];
    });
  }

  chooseFolders(key: number, choices: Partial<FolderChoices>): void {
    this.#change(key, (set) => labelled(key, set.files, { ...set.choices, ...choices }));
  }

  /** Reads the files that failed with the options now chosen, and leaves the others as they were read. */
  retry(key: number, options: NextOptions): void {
    this.#change(key, async ({ files, choices }, cancellation) => {
      const { failed = [], others = [] } = Object.groupBy(files, ({ error }) => (error ? "failed" : "others"));
      const again = await this.#read(options.applyTo(failed.map(({ picked }) => picked)), cancellation);
      const all = new Map([...files, ...again, ...others].map((file) => [file.picked.path, file]));
      return labelled(key, [...all.values()], choices);
    });
  }

  remove(key: number): void {
    this.sets.value = this.sets.value.filter((set) => set.key !== key);
  }

  /** Rejects if the user cancels. */
  async #read(files: Picked[], cancellation: AbortController): Promise<ExampleFile[]> {
    const { signal } = cancellation;
    const read: ExampleFile[] = [];
    const all = [...files];
    // The loop also reaches the files that are found inside others.
    for (const [done, picked] of all.entries()) {
      this.reading.value = { done, total: all.length, cancellation };
      const { path, filedAs = path, options } = picked;
      const isLoose = !filedAs.includes("/");
      // A table that lies in no label's folder is of use only for its rows.
      const strict = isLoose && !options?.textField && { textField: "text" };
      const own = await readPicked(picked, { ...this.#ocr.options, ...strict, signal });
      const isArchive = own.documents.length === 0 && !own.error;
      for (const part of own.parts) {
        all.push({ ...part, filedAs: isLoose && isArchive ? part.path.slice(path.length + 1) : filedAs });
      }
      if (isArchive) continue;
      const found =
        own.isTable || own.error ? await identifyRows(own.documents, path, signal) : [await identifyRead(picked, own)];
      read.push({ picked, found, ...own });
    }
    return read;
  }

  /** One change at a time, so that each starts from the one before. */
  #inTurn(change: (cancellation: AbortController) => Promise<void>): void {
    const { notices, ended } = this.#around;
    this.#queue = this.#queue.then(async () => {
      if (ended.aborted) return;
      const cancellation = new AbortController();
      await change(cancellation).catch((error: unknown) => {
        if (!cancellation.signal.aborted)
          notices.announce("The examples could not be read", sentence(messageOf(error)));
      });
      this.reading.value = undefined;
    });
  }

  #change(key: number, change: (set: ExampleSet, cancellation: AbortController) => Promise<ExampleSet>): void {
    this.#inTurn(async (cancellation) => {
      const set = this.sets.value.find((listed) => listed.key === key);
      if (!set) return;
      const changed = await change(set, cancellation);
      this.sets.value = this.sets.value.map((listed) => (listed.key === key ? changed : listed));
    });
  }
}
