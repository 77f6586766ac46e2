// Work that release 0.1.0 stored. It knew a document by its text alone, and a scheme by its file name or title.
import type { Topic } from "pandect";
import type { Found } from "./documents.js";
import type { Change, Entry, Listed } from "./format.js";
import type { Ledger } from "./ledger.js";
import { reviewId } from "./reviews.js";

interface Named {
  name: string;
  table: string;
  /** SHA-256 of the text. */
  fingerprint: string;
}

export interface Format1 {
  reviews: (Named & { scheme: string; schemeTitle: string; proposed: Topic[]; accepted: Topic[]; rejected: Topic[] })[];
  settings: { key: string; value: string | boolean }[];
  documents: (Named & { text: string; warnings: string[]; order: number })[];
  models: { key: string; title: string; file: ArrayBuffer; isTransformer?: boolean; readsWords?: boolean }[];
}

export const format1Stores = ["reviews", "settings", "documents", "models"] as const;

const mark = "text";

/** The result is always the same, and older than any change, so converting twice does no harm. */
export function fromFormat1({ reviews, settings, documents, models }: Format1): Entry[] {
  const changes: Change[] = [];
  const byText = new Map<string, Listed[]>();
  let added = 0;
  function documentOf({ name, table, fingerprint }: Named, notes: string[] = []): Listed {
    const id = `${mark} ${fingerprint} ${++added}`;
    // Two converted workspaces may be joined, and no two documents may then have one place.
    const row = parseInt(fingerprint.slice(0, 4), 16);
    const document: Listed = { id, name, table, added, row, state: "read", content: id, notes };
    if (!byText.get(fingerprint)?.push(document)) byText.set(fingerprint, [document]);
    return document;
  }

  for (const stored of documents.toSorted((a, b) => a.order - b.order)) {
    const value = documentOf(stored, stored.warnings);
    changes.push({ kind: "document", id: value.id, value }, { kind: "text", id: value.content, value: stored.text });
  }
  const remembered = added;
  for (const stored of reviews) {
    // Files with one text may differ, so the review goes to the file that it was made on.
    const alike = byText.get(stored.fingerprint) ?? [];
    const named = alike.find(({ name, table }) => name === stored.name && table === stored.table);
    const document = named ?? alike.find((other) => other.added <= remembered) ?? documentOf(stored);
    const { scheme, proposed, accepted, rejected } = stored;
    const value = { scheme, content: document.content, documents: [document], proposed, accepted, rejected };
    changes.push({ kind: "confirmed", id: reviewId(scheme, document.content), value: { ...value, model: "", at: 1 } });
  }
  for (const [id, own] of Map.groupBy(reviews, ({ scheme }) => scheme)) {
    const topics = [...new Map(own.flatMap(({ proposed }) => proposed).map((topic) => [topic.id, topic])).values()];
    changes.push({
      kind: "scheme",
      id,
      value: { id, aliases: [], title: own[0]?.schemeTitle ?? "", offer: id, topics },
    });
  }
  for (const { key, title, file, isTransformer = false, readsWords = false } of models) {
    const value = { scheme: key, version: "1", at: 1, title, file: new Blob([file]), isTransformer, readsWords };
    changes.push({ kind: "model", id: key, value });
  }
  for (const { key, value } of settings) changes.push({ kind: "setting", id: key === "scheme" ? "offer" : key, value });
  return changes.map((change) => ({ ...change, time: 1, tab: "" }));
}

/** Whether two paths may be one file's, added with more or fewer of its folders. */
const endAlike = (a: string, b: string) => `/${a}`.endsWith(`/${b}`) || `/${b}`.endsWith(`/${a}`);

/** The converted documents whose files have not been added since. Each waits for a file with its text and name. */
export class EarlierDocuments {
  readonly #ledger: Ledger;
  readonly #byText: Map<string | undefined, Listed[]>;
  readonly #handedOver = new Set<string>();

  constructor(ledger: Ledger, known: Iterable<Listed>) {
    this.#ledger = ledger;
    const converted = [...known].filter(({ content }) => content.startsWith(mark));
    this.#byText = Map.groupBy(converted, ({ content }) => content.split(" ")[1]);
  }

  claim({ name, table, fingerprint, content }: Found): Listed | undefined {
    const alike = this.#byText.get(fingerprint) ?? [];
    const at = alike.findIndex((earlier) => endAlike(earlier.name, name) && endAlike(earlier.table, table));
    const earlier = alike[at];
    if (!earlier) return undefined;
    if (!this.#mayTake(earlier, content)) return undefined;
    alike.splice(at, 1);
    return earlier;
  }

  /**
   * Release 0.1.0 had other readers for these kinds, so the same file may now give another text. Each pair has one name,
   * which no other has, and only the user can say that it is one file.
   */
  namesakes(listed: Iterable<Listed>): [earlier: Listed, document: Listed][] {
    const lastName = ({ name }: Listed) => name.slice(name.lastIndexOf("/") + 1);
    const converted = [...this.#byText.values()]
      .flat()
      .filter(({ name, table }) => !table && /\.(pdf|do[ct][xm]|x?html?)$/i.test(name));
    if (converted.length === 0) return [];
    const fresh = Map.groupBy(
      [...listed].filter(({ file }) => file?.sha256),
      lastName,
    );
    return [...Map.groupBy(converted, lastName)].flatMap(([name, earlier]) => {
      const pairs = earlier.flatMap((one) =>
        (fresh.get(name) ?? [])
          .filter((other) => endAlike(one.name, other.name))
          .map((other): [Listed, Listed] => [one, other]),
      );
      const isSole = (own: Listed) =>
        pairs.filter((pair) => pair.some(({ content }) => content === own.content)).length === 1;
      return pairs.filter((pair) => pair.every(isSole) && this.#mayTake(pair[0], pair[1].content));
    });
  }

  handOver(earlier: Listed, document: Listed): Change[] {
    const { content } = document;
    const reviews = this.#reviewsOf(earlier.content).flatMap(({ kind, id, value }) => [
      { kind, id },
      { kind, id: reviewId(value.scheme, content), value: { ...value, content, documents: [document] } },
    ]);
    return [{ kind: "document", id: earlier.id }, { kind: "text", id: earlier.content }, ...(reviews as Change[])];
  }

  /** A copy may have another review already, and neither may be lost. */
  #mayTake(earlier: Listed, content: string): boolean {
    const schemes = this.#reviewsOf(earlier.content).map(({ value }) => value.scheme);
    if (schemes.some((scheme) => this.#isReviewed(scheme, content))) return false;
    for (const scheme of schemes) this.#handedOver.add(reviewId(scheme, content));
    return true;
  }

  #isReviewed(scheme: string, content: string): boolean {
    const id = reviewId(scheme, content);
    return this.#handedOver.has(id) || Boolean(this.#ledger.get("confirmed", id) ?? this.#ledger.get("draft", id));
  }

  #reviewsOf(content: string) {
    return [...this.#ledger.all("scheme").keys()].flatMap((scheme) =>
      (["confirmed", "draft"] as const).flatMap((kind) => {
        const id = reviewId(scheme, content);
        const value = this.#ledger.get(kind, id);
        return value ? [{ kind, id, value }] : [];
      }),
    );
  }
}
