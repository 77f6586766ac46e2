import { batch, computed, effect, signal, untracked, type Signal } from "@preact/signals";
import { count, messageOf, sentence } from "../../ui/format.js";
import type { Notices } from "../browser/notices.js";
import { Throttle } from "../browser/throttle.js";
import { failedIdOf, identifyFile, identifyRows } from "../files/identity.js";
import type { NextOptions } from "../files/options.js";
import type { Picked } from "../files/picked.js";
import { readPicked } from "../files/read.js";
import { documentLimit, type Documents, type Found, type Reading } from "../workspace/documents.js";
import { Queue } from "./queue.js";

const overLimit = `the list would pass its limit of ${count(documentLimit)} documents`;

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
  readonly #waiting = new Set<string>();
  readonly #changes = signal(0);
  readonly isReading = computed(() => {
    this.#changes.valueOf();
    const listed = this.#needs.documents.listed();
    return !this.#needs.isCancelled.value && [...this.#waiting].some((id) => listed.has(id));
  });
  readonly #failedNames = computed(() => {
    const failed = [...this.#needs.documents.listed().values()].filter(({ state }) => state === "failed");
    return new Set(failed.map(({ name }) => name));
  });
  readonly #needs: Needs;
  readonly #queue: Queue<string>;
  readonly #settling = new Throttle(this.#settle.bind(this));
  #readings: Reading[] = [];
  #unsettledDocuments = 0;
  #cancellation = new AbortController();

  constructor(needs: Needs) {
    this.#needs = needs;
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
    const unread = this.#files.get(id);
    return this.#originals.get(id) ?? (unread?.isUnopened ? undefined : unread?.file);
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
      const arrivals = picked.map(({ path, file }) => ({ name: path, size: file.size, modified: file.lastModified }));
      const listed = documents.expect(arrivals, (id) => this.#waiting.has(id));
      this.#await(
        listed.map(({ id }) => id),
        picked,
      );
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
    const outcome = await this.#documentsIn(picked, signal).then(
      (found) => ({ found }),
      (error: unknown) => ({ found: [], failure: messageOf(error) }),
    );
    if (signal.aborted) return;
    const hasFailed = "failure" in outcome || this.#failedNames.value.has(picked.path);
    const failedId = hasFailed ? await failedIdOf(picked.file, picked.path) : "";
    this.#readings.push({ file, failedId, ...outcome });
    this.#unsettledDocuments += Math.max(0, outcome.found.length - 1);
    this.#settling.soon(documents.listed().size);
  }

  async #documentsIn(picked: Picked, signal: AbortSignal): Promise<Found[]> {
    const { documents, notices } = this.#needs;
    const { file, path } = picked;
    // The list has no use for a table's labels, so a doubt about their separator must not keep it from being read.
    const read = await readPicked({ ...picked, options: { labelSeparator: "|", ...picked.options } }, signal);
    if (!read.isTable) return [await identifyFile(file, path, read.documents[0]?.text ?? "", read.warnings)];

    if (read.documents.length > documentLimit) throw new Error(overLimit);
    const rows = await identifyRows(read.documents, path, signal);
    const fresh = rows.filter(({ id }) => !documents.listed().has(id)).length;
    if (documents.listed().size + this.#unsettledDocuments + fresh - 1 > documentLimit) throw new Error(overLimit);
    // A table's warnings are about no one row of it.
    if (read.warnings.length > 0) notices.announce(path, read.warnings.map(sentence).join(" "));
    return rows;
  }

  #settle(): void {
    const { documents } = this.#needs;
    // A file that has left the list stays waiting, in case that is undone.
    const readings = this.#readings.filter(({ file }) => documents.listed().has(file.id));
    [this.#readings, this.#unsettledDocuments] = [[], 0];
    const isKnown = ({ id, content }: Found) => documents.listed().has(id) && documents.texts().has(content);
    batch(() => {
      this.repeated.value += readings.flatMap(({ found }) => found).filter(isKnown).length;
      for (const { file, failedId, failure, found } of readings) {
        const picked = this.#files.get(file.id);
        this.#waiting.delete(file.id);
        this.#files.delete(file.id);
        if (picked && found[0]) this.keepFile(found[0], picked.file);
        if (picked && failure !== undefined) this.#files.set(failedId, picked);
      }
      documents.settle(readings);
      this.#changes.value++;
    });
  }
}
