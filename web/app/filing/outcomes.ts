import { computed } from "@preact/signals";
import type { Need, ReadOptions } from "pandect/read";
import { count, messageOf, sentence } from "../../ui/format.js";
import type { Notices } from "../browser/notices.js";
import { failedIdOf, identifyRead, identifyRows, keysOf } from "../files/identity.js";
import type { Picked } from "../files/picked.js";
import { readPicked, type Read } from "../files/read.js";
import { documentLimit, type Documents, type Found, type Reading } from "../workspace/documents.js";
import type { Listed } from "../workspace/format.js";

export const overLimit = `the list would pass its limit of ${count(documentLimit)} documents`;

/** A file of which more can be read. */
export interface Unfinished {
  picked: Picked;
  need: Need;
  /** Whether OCR has read its first pages. */
  isBegun: boolean;
}

export interface Outcome extends Reading {
  picked: Picked;
  parts: Picked[];
  /** The row stays as it was. */
  keepsRow?: boolean;
  /** With the id of the row that it stays under. */
  unfinished?: [string, Unfinished];
}

interface Attempt extends Pick<Outcome, "found" | "parts" | "failure"> {
  need?: Need;
  isBegun: boolean;
  /** The row that an earlier visit gave it. */
  knownId?: string;
}

interface Needs {
  documents: Documents;
  notices: Notices;
  unfinished: ReadonlyMap<string, Unfinished>;
  /** How many documents have been found, and are not yet in the list. */
  unsettled: () => number;
}

/** Reads a listed file, and works out what is to become of its row. */
export class Outcomes {
  readonly #failedNames = computed(() => {
    const failed = [...this.#needs.documents.listed().values()].filter(({ state }) => state === "failed");
    return new Set(failed.map(({ name }) => name));
  });
  readonly #names = computed(() => new Set([...this.#needs.documents.listed().values()].map(({ name }) => name)));
  readonly #byContent = computed(
    () => new Map([...this.#needs.documents.listed().values()].map((own) => [own.content, own])),
  );
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Rejects only if it is cancelled. */
  async of(file: Listed, picked: Picked, options: ReadOptions): Promise<Outcome> {
    const first = await this.#attempt(picked, options);
    const { need, isBegun, knownId, ...result } =
      first.need && !options.ocr ? await this.#recall(file, picked, first) : first;
    const { failure, found } = result;
    const hasFailed = failure !== undefined || this.#failedNames.value.has(picked.path);
    const failedId = hasFailed ? await failedIdOf(picked.file, picked.path) : "";
    options.signal?.throwIfAborted();

    // A failure must not take the place of the pages that were read before it, or of the row that a review is under.
    const keepsRow = failure !== undefined && file.state === "read";
    if (keepsRow && need !== "ocr")
      this.#needs.notices.announce(`No more could be read of ${file.name}`, sentence(failure));
    const id = keepsRow ? file.id : (found[0]?.id ?? knownId ?? failedId);
    return { ...result, file, picked, failedId, keepsRow, unfinished: need && [id, { picked, need, isBegun }] };
  }

  async #attempt(picked: Picked, options: ReadOptions): Promise<Attempt> {
    try {
      // The list has no use for a table's labels, so a doubt about their separator must not keep it from being read.
      const read = await readPicked({ ...picked, options: { labelSeparator: "|", ...picked.options } }, options);
      const { parts, error } = read;
      if (parts.length > 0) this.#checkRoom(parts.filter(({ path }) => !this.#names.value.has(path)).length);
      const scans = read.documents[0]?.scans;
      // A scan whose first pages gave nothing may only begin with a blank one.
      const hasMorePages = scans ? scans.tried < scans.scans : Boolean(error && options.ocrPages);
      const need = read.need ?? (hasMorePages ? "ocr" : undefined);
      const found = await this.#documentsIn(picked, read, options.signal);
      return { found, parts, failure: error, need, isBegun: Boolean(options.ocr) };
    } catch (error) {
      return { found: [], parts: [], failure: messageOf(error), isBegun: false };
    }
  }

  /** A scan or a locked file is not read anew if a copy's text is at hand, and takes the row that it had if it has one. */
  async #recall(file: Listed, picked: Picked, attempt: Attempt): Promise<Attempt> {
    const { documents, unfinished } = this.#needs;
    const { id, content } = await keysOf(picked);
    const [twin, text] = [this.#byContent.value.get(content), documents.texts().get(content)];
    if (twin && text !== undefined && !twin.isMostlyUnread && !unfinished.has(twin.id)) {
      const read = { documents: [{ id, text, pages: twin.pages }], isTable: false, warnings: twin.notes, parts: [] };
      return { found: [await identifyRead(picked, read)], parts: attempt.parts, isBegun: false };
    }
    return documents.listed().has(id) && file.id !== id
      ? { ...attempt, found: [], failure: undefined, knownId: id }
      : attempt;
  }

  #checkRoom(more: number): void {
    if (this.#needs.documents.listed().size + this.#needs.unsettled() + more - 1 > documentLimit)
      throw new Error(overLimit);
  }

  async #documentsIn(picked: Picked, read: Read, signal?: AbortSignal): Promise<Found[]> {
    const { documents, notices } = this.#needs;
    if (!read.isTable && read.documents.length > 0) return [await identifyRead(picked, read)];
    if (read.documents.length > documentLimit) throw new Error(overLimit);
    const rows = await identifyRows(read.documents, picked.path, signal);
    this.#checkRoom(rows.filter(({ id }) => !documents.listed().has(id)).length);
    // A table's or an archive's warnings are about no one row of it.
    if (read.warnings.length > 0 && !read.error) notices.announce(picked.path, read.warnings.map(sentence).join(" "));
    return read.gaps ? rows.map((row) => ({ ...row, gaps: read.gaps })) : rows;
  }
}
