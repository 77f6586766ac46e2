import { documentLimit } from "./documents.js";
import { isPrivate, kinds, type Change, type Kind, type OwnModel } from "./format.js";
import type { History } from "./history.js";
import { Ledger } from "./ledger.js";
import { standingIn, type Standing } from "./reviews.js";
import { areSame, filed } from "./verdicts.js";

const reviewKinds = ["confirmed", "draft"] as const;

/** These stay even after an undo, since work that is done meanwhile needs them. */
const lastingKinds = new Set<Kind>([
  "scheme",
  "setting",
  "model",
  "categories",
  "issue",
  "example",
  "ruling",
  "sample",
]);

/** Agreeing to store texts, or to download a transformer, holds for one browser only. */
const travels = ({ kind, id }: Change) => kind !== "setting" || !(id === "remember" || id.startsWith("mode:"));

/** What another browser needs in order to go on. */
export function recordsOf(ledger: Ledger, { withPrivate }: { withPrivate: boolean }): Change[] {
  return kinds
    .filter((kind) => withPrivate || !isPrivate(kind))
    .flatMap((kind) => Array.from(ledger.all(kind), ([id, value]) => ({ kind, id, value }) as Change))
    .filter(travels);
}

const agree = (a: Standing, b: Standing) =>
  a.isConfirmed === b.isConfirmed && areSame(filed(a.latest), filed(b.latest));

/** Adds another workspace's records to this one. Of two reviews of a document, the later stands unless the user says. */
export class Joining {
  readonly #own: Ledger;
  readonly #history: History;
  readonly #other = new Ledger();
  readonly #records: Change[];

  constructor(own: Ledger, history: History, records: Change[]) {
    this.#own = own;
    this.#history = history;
    this.#records = records.filter(travels);
    this.#other.commit(this.#records);
    const fresh = this.#lacking().filter(({ kind }) => kind === "document");
    if (own.all("document").size + fresh.length > documentLimit) {
      throw new Error(`the list would pass its limit of ${documentLimit.toLocaleString("en")} documents`);
    }
  }

  /** The other's reviews that are not here as they are there, by whether they are the later. Removing one counts too. */
  reviews(): { fresh: string[]; later: string[]; earlier: string[] } {
    const changed = new Map<string, number>();
    for (const kind of reviewKinds) {
      for (const { id, value, time } of this.#own.entries(kind)) {
        changed.set(id, Math.max(changed.get(id) ?? 0, (value as Standing["latest"] | undefined)?.at ?? time));
      }
    }
    const found = { fresh: [] as string[], later: [] as string[], earlier: [] as string[] };
    for (const id of new Set(reviewKinds.flatMap((kind) => [...this.#other.all(kind).keys()]))) {
      const [own, other] = [standingIn(this.#own, id), standingIn(this.#other, id)];
      if (!other || (own && agree(own, other))) continue;
      const isLater = other.latest.at > (changed.get(id) ?? 0);
      // Unconfirmed verdicts never displace a confirmed review that they did not start from.
      const isBlind = !other.isConfirmed && (own?.confirmed?.at ?? 0) > (other.confirmed?.at ?? 0);
      found[!isLater || isBlind ? "earlier" : own ? "later" : "fresh"].push(id);
    }
    return found;
  }

  /** The user's own models of which the other has a later version. */
  outdatedModels(): OwnModel[] {
    return [...this.#own.all("model").values()].filter(
      ({ scheme, at }) => (this.#other.get("model", scheme)?.at ?? 0) > at,
    );
  }

  complete({ takesEarlier = false, replacing = this.outdatedModels() } = {}): void {
    const { fresh, later, earlier } = this.reviews();
    const reviews = [...fresh, ...later, ...(takesEarlier ? earlier : [])].flatMap((id) =>
      reviewKinds
        .map((kind) => ({ kind, id, value: this.#other.get(kind, id) }) as Change)
        .filter(({ kind, value }) => value ?? this.#own.get(kind, id)),
    );
    const models = replacing.map(({ scheme: id }): Change => ({
      kind: "model",
      id,
      value: this.#other.get("model", id),
    }));
    const { lasting = [], listed = [] } = Object.groupBy(this.#lacking(), ({ kind }) =>
      lastingKinds.has(kind) ? "lasting" : "listed",
    );
    this.#own.commit([...lasting, ...models, ...this.#later("ruling")]);
    this.#history.perform({ title: "opening the workspace" }, [...listed, ...this.#later("categories"), ...reviews]);
  }

  #later(kind: "categories" | "ruling"): Change[] {
    return [...this.#other.all(kind)]
      .filter(([id, { at }]) => at > (this.#own.get(kind, id)?.at ?? at))
      .map(([id, value]) => ({ kind, id, value }) as Change);
  }

  #lacking(): Change[] {
    const ruled = new Map(this.#own.entries("ruling").map(({ id, time }) => [id, time]));
    // A file that was saved earlier must not bring back an answer that has been taken back, unless its issue has gone too.
    const isTakenBack = ({ kind, id, value }: Change) =>
      kind === "ruling" && value && this.#own.get("issue", value.issue) && (ruled.get(id) ?? 0) > value.at;
    return this.#records.filter(
      (record) =>
        record.kind !== "confirmed" &&
        record.kind !== "draft" &&
        !this.#own.all(record.kind).has(record.id) &&
        !isTakenBack(record),
    );
  }
}
