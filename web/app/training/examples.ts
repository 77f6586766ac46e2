import { signal } from "@preact/signals";
import { messageOf, sentence } from "../../ui/format.js";
import { identifyFile, identifyRows } from "../files/identity.js";
import type { NextOptions } from "../files/options.js";
import type { Picked } from "../files/picked.js";
import { readPicked } from "../files/read.js";
import type { Surroundings } from "../models/open-model.js";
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
  #queue: Promise<unknown>;
  #setsMade = 0;

  constructor(around: Surroundings) {
    this.#around = around;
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
      const failed = files.filter(({ failure }) => failure).map(({ picked }) => picked);
      const again = (await this.#read(options.applyTo(failed), cancellation)).values();
      const all = files.map((file) => (file.failure ? (again.next().value ?? file) : file));
      return labelled(key, all, choices);
    });
  }

  remove(key: number): void {
    this.sets.value = this.sets.value.filter((set) => set.key !== key);
  }

  /** Rejects if the user cancels. */
  async #read(files: Picked[], cancellation: AbortController): Promise<ExampleFile[]> {
    const read: ExampleFile[] = [];
    for (const [done, picked] of files.entries()) {
      this.reading.value = { done, total: files.length, cancellation };
      try {
        const own = await readPicked(picked, cancellation.signal);
        const found = own.isTable
          ? await identifyRows(own.documents, picked.path, cancellation.signal)
          : [await identifyFile(picked.file, picked.path, own.documents[0]?.text ?? "", own.warnings)];
        read.push({ picked, found, ...own });
      } catch (error) {
        cancellation.signal.throwIfAborted();
        read.push({ picked, found: [], documents: [], isTable: false, warnings: [], failure: messageOf(error) });
      }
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
