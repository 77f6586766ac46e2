import { EarlierDocuments } from "./format-1.js";
import type { Change, Listed } from "./format.js";
import type { History } from "./history.js";
import { randomId } from "./ids.js";
import type { Ledger } from "./ledger.js";

/** A document as a reader found it. See files/identity.ts. */
export interface Found extends Pick<
  Listed,
  "id" | "name" | "table" | "content" | "notes" | "parent" | "isMostlyUnread" | "pages" | "gaps"
> {
  text: string;
  /** SHA-256 of the text. */
  fingerprint: string;
  /** SHA-256 of the file, if that is one document. */
  sha256?: string;
}

/** What came of reading a listed file. */
export interface Reading {
  file: Listed;
  /** The id that this file has whenever it fails. It may be empty if no file of its name has. */
  failedId: string;
  found: Found[];
  failure?: string;
}

interface Arrival {
  name: string;
  size: number;
  modified: number;
  /** For a file inside another: that one, beside which it is listed. */
  within?: Listed;
}

export const documentLimit = 50_000;

const put = (value: Listed): Change => ({ kind: "document", id: value.id, value });
const drop = (id: string): Change => ({ kind: "document", id });

/** Every file that was added, from the moment that it arrives, and the texts that are at hand. */
export class Documents {
  readonly #ledger: Ledger;
  readonly #history: History;
  #lastAdded = 0;

  constructor(ledger: Ledger, history: History) {
    this.#ledger = ledger;
    this.#history = history;
  }

  listed(): ReadonlyMap<string, Listed> {
    return this.#ledger.all("document");
  }

  /** By content. */
  texts(): ReadonlyMap<string, string> {
    return this.#ledger.all("text");
  }

  /** Lists files before they are read. One that an earlier visit left unread takes its old row. */
  expect(arrivals: Arrival[], isBeingRead: (id: string) => boolean): Listed[] {
    const left = [...this.listed().values()].filter(({ id, state }) => state === "unread" && !isBeingRead(id));
    const byFile = Map.groupBy(left, ({ name, file }) => JSON.stringify([name, file?.size, file?.modified]));
    const files = arrivals.map(({ name, size, modified, within }): Listed => {
      const unread = {
        name,
        table: "",
        row: 0,
        state: "unread" as const,
        content: "",
        notes: [],
        ...(within && { parent: within.name }),
      };
      const earlier = byFile.get(JSON.stringify([name, size, modified]))?.shift();
      return (
        earlier ?? { ...unread, id: randomId(), added: within?.added ?? this.#nextAdded(), file: { size, modified } }
      );
    });
    this.#ledger.commit(files.map(put));
    return files;
  }

  /** Puts what was read in each file's place, unless the file has left the list meanwhile. */
  settle(readings: Reading[]): void {
    const places = new Places(this.#ledger);
    const changes = readings.flatMap(({ file, failedId, found, failure }) => {
      if (!this.listed().has(file.id)) return [];
      // A scan is read more than once, and then keeps its row.
      const left = [file.id, failedId].filter((id) => id !== found[0]?.id);
      if (failure === undefined) return [...left.map(drop), ...places.take(found, file)];
      const { added } = this.listed().get(failedId) ?? file;
      return [
        ...(file.id === failedId ? [] : [drop(file.id)]),
        put({ ...file, id: failedId, added, state: "failed", notes: [failure] }),
      ];
    });
    this.#ledger.commit(changes.filter(({ kind, id, value }) => value !== undefined || this.#ledger.get(kind, id)));
  }

  /** For texts that have been read already, or came from no file. */
  add(documents: { found: Found; file?: File }[]): void {
    const places = new Places(this.#ledger);
    const changes = documents.flatMap(({ found, file }) =>
      places.take([found], {
        added: this.#nextAdded(),
        file: file && { size: file.size, modified: file.lastModified },
      }),
    );
    this.#ledger.commit(changes);
  }

  /** The files that have the names of documents from release 0.1.0, and a way to give them those reviews. */
  namesakes(): { names: string[]; join: () => void } {
    const earlier = new EarlierDocuments(this.#ledger, knownIn(this.#ledger).values());
    const pairs = earlier.namesakes(this.listed().values());
    const join = () => {
      this.#history.perform(
        { title: "joining files with their earlier reviews" },
        pairs.flatMap((pair) => earlier.handOver(...pair)),
      );
    };
    return { names: pairs.map(([, { name }]) => name), join };
  }

  remove({ id, name }: Listed): void {
    this.#history.perform({ title: `removing ${name}` }, [drop(id)]);
  }

  /** Reviews stay, and still name their documents. */
  clear(): void {
    const reviews = [...this.#ledger.all("confirmed").values(), ...this.#ledger.all("draft").values()];
    const byContent = Map.groupBy(this.listed().values(), ({ content }) => content);
    const copies = reviews.flatMap(({ content, documents }) => {
      const named = new Set(documents.map(({ id }) => id));
      return byContent.get(content)?.filter(({ id }) => !named.has(id)) ?? [];
    });
    this.#history.perform({ title: "clearing the list" }, [
      ...Array.from(this.listed().keys(), drop),
      ...Array.from(this.texts().keys(), (id): Change => ({ kind: "text", id })),
      ...copies.map((value): Change => ({ kind: "cleared", id: value.id, value })),
    ]);
  }

  #nextAdded(): number {
    return (this.#lastAdded = Math.max(Date.now() * 1000, this.#lastAdded + 1));
  }
}

/** By id. A document outlasts the list in its reviews. */
function knownIn(ledger: Ledger): Map<string, Listed> {
  const reviewed = [...ledger.all("confirmed").values(), ...ledger.all("draft").values()];
  const known = [
    ...reviewed.flatMap(({ documents }) => documents),
    ...ledger.all("cleared").values(),
    ...ledger.all("document").values(),
  ];
  return new Map(known.map((document) => [document.id, document]));
}

/** Gives documents their places in the list. One that is added again keeps the place that it had. */
class Places {
  readonly #ledger: Ledger;
  readonly #known: Map<string, Listed>;
  readonly #earlier: EarlierDocuments;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
    this.#known = knownIn(ledger);
    this.#earlier = new EarlierDocuments(ledger, this.#known.values());
  }

  take(found: Found[], from: Pick<Listed, "added" | "file">): Change[] {
    return found.flatMap((one, place) => {
      const { id, name, table, content, notes, text, sha256, parent, isMostlyUnread, pages, gaps } = one;
      const earlier = this.#earlier.claim(one);
      const { added, row } = this.#known.get(id) ?? earlier ?? { added: from.added, row: place };
      const file = sha256 && from.file ? { ...from.file, sha256 } : undefined;
      const document: Listed = { id, name, table, added, row, state: "read", content, notes, file };
      Object.assign(
        document,
        parent && { parent },
        isMostlyUnread && { isMostlyUnread },
        pages && { pages },
        gaps && { gaps },
      );
      this.#known.set(id, document);
      const changes = [put(document), ...(earlier ? this.#earlier.handOver(earlier, document) : [])];
      if (this.#ledger.get("text", content) !== text) changes.push({ kind: "text", id: content, value: text });
      return changes;
    });
  }
}
