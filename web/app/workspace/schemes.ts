import type { Topic } from "pandect";
import type { OwnModel, Scheme } from "./format.js";
import { randomId } from "./ids.js";
import type { Ledger } from "./ledger.js";
import { bare } from "./verdicts.js";

export const siteOffer = (file: string) => `site:${file}`;
const isOfSite = (offer: string) => offer.startsWith(siteOffer(""));

const topicsNoted = 100;

export function describeScheme(id: string, title: string, offer: string, commonestFirst: Topic[]): Scheme {
  return { id, aliases: [], title, offer, topics: commonestFirst.slice(0, topicsNoted).map(bare) };
}

/** The share of a scheme's topics that are among these, by id and by name. */
export function sharePersisting({ topics }: Scheme, among: ReadonlyMap<string, Topic>): number {
  return topics.length === 0 ? 1 : topics.filter(({ id, name }) => among.get(id)?.name === name).length / topics.length;
}

const persistingInLaterVersion = 0.8;

/** The filing schemes that have reviews, and the user's own models. */
export class Schemes {
  readonly #ledger: Ledger;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  reviewed(): ReadonlyMap<string, Scheme> {
    return this.#ledger.all("scheme");
  }

  /** The scheme whose reviews belong to a model with this id. */
  resolve(id: string): string {
    if (this.reviewed().has(id)) return id;
    return [...this.reviewed().values()].find(({ aliases }) => aliases.includes(id))?.id ?? id;
  }

  /**
   * A model that gains a topic gets a new id unless it was told its old one, and format 1 knew no ids at all.
   * It still continues a scheme whose place it has taken, if it has that scheme's title and topics.
   * `stillOffered` holds the schemes of the other models on offer, or their keys where those are not known.
   */
  recognise(fresh: Scheme, topics: ReadonlyMap<string, Topic>, stillOffered: ReadonlySet<string>): void {
    if (this.reviewed().has(this.resolve(fresh.id))) return;
    const candidates = [...this.reviewed().values()].filter(
      (known) =>
        !stillOffered.has(known.id) &&
        !stillOffered.has(known.offer) &&
        sharePersisting(known, topics) >= persistingInLaterVersion,
    );
    const isNamesake = ({ offer, title }: Scheme) => isOfSite(offer) && title === fresh.title;
    // Format 1 took the place where a model was offered for its scheme's id.
    const earlier = isOfSite(fresh.offer)
      ? (candidates.find((known) => known.offer === fresh.offer && (isNamesake(known) || known.id === known.offer)) ??
        candidates.find(isNamesake))
      : candidates.find(({ offer }) => offer === `own:${fresh.title}`);
    if (!earlier) return;
    const value = { ...fresh, id: earlier.id, aliases: [...earlier.aliases, fresh.id] };
    this.#ledger.commit([{ kind: "scheme", id: earlier.id, value }]);
  }

  /** By scheme. */
  ownModels(): ReadonlyMap<string, OwnModel> {
    return this.#ledger.all("model");
  }

  /** It takes the place of its scheme's earlier version. */
  adopt(model: Omit<OwnModel, "version" | "at">): OwnModel {
    const value = { ...model, version: randomId(), at: this.#ledger.now() };
    this.#ledger.commit([{ kind: "model", id: value.scheme, value }]);
    return value;
  }

  /** Its reviews stay, for when it is opened again. */
  dismiss({ scheme }: OwnModel): void {
    this.#ledger.commit([{ kind: "model", id: scheme }]);
  }

  /** Whether the user has this version as a file. */
  isSaved({ scheme, version }: OwnModel): boolean {
    return this.#ledger.get("setting", `saved:${scheme}`) === version;
  }

  markSaved({ scheme, version }: OwnModel): void {
    this.#ledger.commit([{ kind: "setting", id: `saved:${scheme}`, value: version }]);
  }
}
