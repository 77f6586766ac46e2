import { documentLimit, Documents } from "./documents.js";
import { isPrivate, kinds, type Change } from "./format.js";
import { History } from "./history.js";
import { Ledger } from "./ledger.js";
import { register, type Registered } from "./register.js";
import { Reviews } from "./reviews.js";
import { Schemes } from "./schemes.js";
import { Settings } from "./settings.js";
import { areSame, filed } from "./verdicts.js";

/** All of the user's work. It knows nothing of screens, files or the browser's storage. */
export class Workspace {
  readonly ledger = new Ledger();
  readonly history = new History(this.ledger);
  readonly documents = new Documents(this.ledger, this.history);
  readonly reviews = new Reviews(this.ledger, this.history);
  readonly schemes = new Schemes(this.ledger);
  readonly settings = new Settings(this.ledger);

  register(scheme: string | undefined): Registered[] {
    return register(this.documents.listed().values(), this.reviews.under(scheme));
  }

  /** What another browser needs in order to go on. */
  records({ withPrivate }: { withPrivate: boolean }): Change[] {
    return kinds
      .filter((kind) => withPrivate || !isPrivate(kind))
      .flatMap((kind) => Array.from(this.ledger.all(kind), ([id, value]) => ({ kind, id, value }) as Change))
      .filter(travels);
  }

  /**
   * Adds another workspace's records to this one. Where both have confirmed a document, the later review stands.
   * Returns how many documents the two had confirmed under different topics.
   */
  absorb(records: Change[]): { disputed: number } {
    const lacking = records.filter((record) => travels(record) && !this.ledger.all(record.kind).has(record.id));
    if (this.documents.listed().size + lacking.filter(({ kind }) => kind === "document").length > documentLimit) {
      throw new Error(`the list would pass its limit of ${documentLimit.toLocaleString("en")} documents`);
    }
    const rivals = records.flatMap((record) => {
      if (record.kind !== "confirmed" || !record.value) return [];
      const own = this.ledger.get("confirmed", record.id);
      if (!own) return [];
      return [{ record, isLater: record.value.at > own.at, differs: !areSame(filed(own), filed(record.value)) }];
    });
    const later = rivals.filter(({ isLater }) => isLater).map(({ record }) => record);
    // A scheme's record stays even after an undo, since reviews made meanwhile need it.
    const { lasting = [], work = [] } = Object.groupBy(lacking, ({ kind }) =>
      kind === "scheme" || kind === "setting" || kind === "model" ? "lasting" : "work",
    );
    this.ledger.commit(lasting);
    this.history.perform({ title: "opening the workspace" }, [...work, ...later]);
    return { disputed: rivals.filter(({ differs }) => differs).length };
  }
}

/** Agreeing to store texts, or to download a transformer, holds for one browser only. */
const travels = ({ kind, id }: Change) => kind !== "setting" || !(id === "remember" || id.startsWith("mode:"));
