import { batch, computed, effect, signal, untracked, type Signal } from "@preact/signals";
import type { Need, ReadOptions } from "pandect/read";
import { sentence } from "../../ui/format.js";
import type { Notices } from "../browser/notices.js";
import { Throttle } from "../browser/throttle.js";
import type { NextOptions } from "../files/options.js";
import type { Picked } from "../files/picked.js";
import { documentLimit, type Documents, type Found } from "../workspace/documents.js";
import type { Listed } from "../workspace/format.js";
import { Outcomes, overLimit, type Outcome, type Unfinished } from "./outcomes.js";
import { Queue } from "./queue.js";

interface Needs {
  documents: Documents;
  notices: Notices;
  isCancelled: Signal<boolean>;
  /** No file is read before this. */
  ready: Promise<unknown>;
}

/** Reads the files that are added into the workspace, one at a time. */
export class Intake {
  /** How many of the documents last added were in the list already. */
  readonly repeated = signal(0);
  /** The files that this tab can read, or read again, by their rows' ids. */
  readonly #files = new Map<string, Picked>();
  /** The files that have been read, by their documents' ids, for a zip of them. */
  readonly #originals = new Map<string, File>();
  /** By path. */
  readonly #tables = new Map<string, File>();
  readonly #unfinished = new Map<string, Unfinished>();
  readonly #waiting = new Set<string>();
  readonly #changes = signal(0);
  readonly isReading = computed(() => {
    this.#changes.valueOf();
    const listed = this.#needs.documents.listed();
    return !this.#needs.isCancelled.value && [...this.#waiting].some((id) => listed.has(id));
  });
  readonly #outcomes: Outcomes;
  readonly #needs: Needs;
  readonly #queue: Queue<string>;
  readonly #settling = new Throttle(this.#settle.bind(this));
  #readings: Outcome[] = [];
  #unsettledDocuments = 0;
  #cancellation = new AbortController();

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#outcomes = new Outcomes({
      ...needs,
      unfinished: this.#unfinished,
      unsettled: () => this.#unsettledDocuments,
    });
    this.#queue = new Queue(this.#read.bind(this), () => !needs.isCancelled.peek());
    needs.isCancelled.subscribe((isCancelled) => {
      this.#cancellation.abort();
      if (!isCancelled) this.#cancellation = new AbortController();
    });
    // Work goes on after Resume, and after the clearing of the list is undone.
    effect(() => {
      const listed = needs.documents.listed();
      this.#changes.valueOf();
      if (needs.isCancelled.value) return;
      untracked(() => {
        const settling = new Set(this.#readings.map(({ file }) => file.id));
        this.#queue.add([...this.#waiting].filter((id) => listed.has(id) && !settling.has(id)));
      });
    });
  }

  isWaiting(id: string): boolean {
    this.#changes.valueOf();
    return this.#waiting.has(id);
  }

  canRetry(id: string): boolean {
    return !this.isWaiting(id) && this.#files.has(id);
  }

  fileOf(id: string): File | undefined {
    const unread = this.#files.get(id) ?? this.#unfinished.get(id)?.picked;
    return this.#originals.get(id) ?? (unread?.fault ? undefined : unread?.file);
  }

  tableAt(path: string): File | undefined {
    return this.#tables.get(path);
  }

  /** `file` is that of the document, or of the table that it is a row of. */
  keepFile({ id, table }: Found, file: File): void {
    if (table) this.#tables.set(table, file);
    else this.#originals.set(id, file);
  }

  add(picked: Picked[]): void {
    const { documents, notices, isCancelled } = this.#needs;
    const paths = new Set(picked.map(({ path }) => path));
    // Files that are added again take no more room.
    const others = [...documents.listed().values()].filter(({ name, table }) => table || !paths.has(name));
    if (others.length + picked.length > documentLimit) {
      notices.announce("The files were not added", sentence(overLimit));
      return;
    }
    batch(() => {
      this.#expect(picked.map((one) => [one]));
      this.repeated.value = 0;
      isCancelled.value = false;
    });
  }

  retryFailures(options: NextOptions): void {
    const failed = [...this.#files].filter(([id]) => this.canRetry(id) && this.#needs.documents.listed().has(id));
    this.#await(
      failed.map(([id]) => id),
      options.applyTo(failed.map(([, picked]) => picked)),
    );
  }

  /** The listed files that this would get further with. */
  needing(need: Need): { id: string; name: string; isBegun: boolean; hasText: boolean }[] {
    this.#changes.valueOf();
    const { documents } = this.#needs;
    const [listed, texts] = [documents.listed(), documents.texts()];
    return [...this.#unfinished].flatMap(([id, own]) => {
      const row = listed.get(id);
      const isOpen = row && own.need === need && !this.#waiting.has(id);
      return isOpen ? { id, name: row.name, isBegun: own.isBegun, hasText: texts.has(row.content) } : [];
    });
  }

  /** Tries it on every locked file. It stays in this tab's memory only while a file may need it again. */
  unlock(password: string): void {
    const ids = this.needing("password").map(({ id }) => id);
    const locked = ids.flatMap((id) => this.#unfinished.get(id)?.picked ?? []);
    this.#needs.isCancelled.value = false;
    this.#await(
      ids,
      locked.map((picked) => ({ ...picked, options: { ...picked.options, password } })),
    );
  }

  /** For OCR, which is too slow for the queue. Rejects if it is cancelled. */
  async readAgain(id: string, options: ReadOptions): Promise<void> {
    const [file, picked] = [this.#needs.documents.listed().get(id), this.#unfinished.get(id)?.picked];
    if (!file || !picked) return;
    this.#readings.push({ ...(await this.#outcomes.of(file, picked, options)), parts: [] });
    this.#settling.now();
  }

  #expect(files: [Picked, within?: Listed][]): void {
    if (files.length === 0) return;
    const arrivals = files.map(([{ path, file }, within]) => ({
      name: path,
      size: file.size,
      modified: file.lastModified,
      within,
    }));
    const listed = this.#needs.documents.expect(arrivals, (id) => this.#waiting.has(id));
    this.#await(
      listed.map(({ id }) => id),
      files.map(([picked]) => picked),
    );
  }

  #await(ids: string[], files: Picked[]): void {
    for (const [at, id] of ids.entries()) {
      const picked = files[at];
      if (picked) this.#files.set(id, picked);
      this.#waiting.add(id);
    }
    this.#changes.value++;
  }

  async #read(id: string): Promise<void> {
    const { documents, ready } = this.#needs;
    const { signal } = this.#cancellation;
    await ready;
    const [file, picked] = [documents.listed().get(id), this.#files.get(id)];
    if (!file || !picked || !this.#waiting.has(id) || this.#readings.some((read) => read.file.id === id)) return;
    const outcome = await this.#outcomes.of(file, picked, { signal }).catch(() => undefined);
    if (!outcome) return;
    this.#readings.push(outcome);
    this.#unsettledDocuments += Math.max(0, outcome.found.length + outcome.parts.length - 1);
    this.#settling.soon(documents.listed().size);
  }

  #settle(): void {
    const { documents } = this.#needs;
    // A file that has left the list stays waiting, in case that is undone.
    const readings = this.#readings.filter(({ file }) => documents.listed().has(file.id));
    [this.#readings, this.#unsettledDocuments] = [[], 0];
    const isKnown = ({ id, content }: Found) => documents.listed().has(id) && documents.texts().has(content);
    batch(() => {
      this.repeated.value += readings
        .flatMap(({ file, found }) => (file.state === "unread" ? found : []))
        .filter(isKnown).length;
      for (const { file, picked, failedId, failure, found, unfinished } of readings) {
        for (const own of [this.#waiting, this.#files, this.#unfinished]) own.delete(file.id);
        if (found[0]) this.keepFile(found[0], picked.file);
        if (failure !== undefined) this.#files.set(failedId, picked);
        if (unfinished) this.#unfinished.set(...unfinished);
      }
      documents.settle(readings.filter(({ keepsRow }) => !keepsRow));
      this.#expect(readings.flatMap(({ file, parts }) => parts.map((part): [Picked, Listed] => [part, file])));
      this.#changes.value++;
    });
  }
}
