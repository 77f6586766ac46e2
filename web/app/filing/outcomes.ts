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
    const outcome: Outcome = { file, picked, failedId: "", found: [], parts: [] };
    let need: Need | undefined;
    let isBegun = false;
    try {
      // The list has no use for a table's labels, so a doubt about their separator must not keep it from being read.
      const read = await readPicked({ ...picked, options: { labelSeparator: "|", ...picked.options } }, options);
      if (read.parts.length > 0) this.#checkRoom(read.parts.filter(({ path }) => !this.#names.value.has(path)).length);
      const scans = read.documents[0]?.scans;
      isBegun = Boolean(scans?.tried);
      need = read.need ?? (scans && scans.tried < scans.scans ? "ocr" : undefined);
      Object.assign(outcome, {
        parts: read.parts,
        failure: read.error,
        found: await this.#documentsIn(picked, read, options.signal),
      });
      // Its first pages may be blank, or hold only a picture.
      if (read.error && options.ocrPages && !need) [need, isBegun] = ["ocr", true];
    } catch (error) {
      outcome.failure = messageOf(error);
    }
    const known = need && !options.ocr ? await this.#asKnown(outcome) : undefined;
    if (outcome.failure !== undefined || this.#failedNames.value.has(picked.path)) {
      outcome.failedId = await failedIdOf(picked.file, picked.path);
    }
    options.signal?.throwIfAborted();
    if (known?.isFinished) return outcome;
    // A failure must not take the place of the pages that were read before it, or of the row that a review is under.
    if (outcome.failure !== undefined && file.state === "read") return this.#asSetback(outcome, need, isBegun);
    const id = outcome.found[0]?.id ?? known?.id ?? outcome.failedId;
    return { ...outcome, unfinished: need && [id, { picked, need, isBegun }] };
  }

  /** A scan or a locked file that has been read before, under this name or another, is not read anew. */
  async #asKnown(outcome: Outcome): Promise<{ id: string; isFinished: boolean } | undefined> {
    const { documents } = this.#needs;
    const { id, content } = await keysOf(outcome.picked);
    const [twin, text] = [this.#byContent.value.get(content), documents.texts().get(content)];
    if (twin && text !== undefined && !twin.isMostlyUnread && !this.#needs.unfinished.has(twin.id)) {
      const read = { documents: [{ id, text }], isTable: false, warnings: twin.notes, parts: [] };
      Object.assign(outcome, { failure: undefined, found: [await identifyRead(outcome.picked, read)] });
      return { id, isFinished: true };
    }
    if (!documents.listed().has(id) || outcome.file.id === id) return undefined;
    Object.assign(outcome, { failure: undefined, found: [] });
    return { id, isFinished: false };
  }

  #asSetback(outcome: Outcome, need: Need | undefined, isBegun: boolean): Outcome {
    const { file, picked, failure = "" } = outcome;
    if (need !== "ocr") this.#needs.notices.announce(`No more could be read of ${file.name}`, sentence(failure));
    return { ...outcome, keepsRow: true, unfinished: need && [file.id, { picked, need, isBegun }] };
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
    return rows;
  }
}
