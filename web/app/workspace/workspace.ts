import { Categories } from "./categories.js";
import { Documents } from "./documents.js";
import type { Change, Listed } from "./format.js";
import { History } from "./history.js";
import { Issues } from "./issues.js";
import { Joining, recordsOf } from "./joining.js";
import { Ledger } from "./ledger.js";
import { register, type Registered } from "./register.js";
import { Reviews, type Standing } from "./reviews.js";
import { Schemes } from "./schemes.js";
import { Settings } from "./settings.js";

/** All of the user's work. It knows nothing of screens, files or the browser's storage. */
export class Workspace {
  readonly ledger = new Ledger();
  readonly history = new History(this.ledger);
  readonly documents = new Documents(this.ledger, this.history);
  readonly reviews = new Reviews(this.ledger, this.history);
  readonly categories = new Categories(this.ledger, this.history);
  readonly issues = new Issues(this.ledger);
  readonly schemes = new Schemes(this.ledger);
  readonly settings = new Settings(this.ledger);
  #registered = { from: [] as Listed[], documents: [] as Registered[] };

  /**
   * The listed documents, and those that only a review under the scheme still names.
   * A long list is slow to arrange, so the result stays the same array for as long as they stay the same.
   */
  register(scheme: string | undefined): Registered[] {
    const listed = this.documents.listed();
    const from = [...this.#namedIn(this.reviews.under(scheme)).filter(({ id }) => !listed.has(id)), ...listed.values()];
    const last = this.#registered.from;
    if (from.length !== last.length || from.some((document, at) => document !== last[at])) {
      this.#registered = { from, documents: register(from) };
    }
    return this.#registered.documents;
  }

  /** Only those that have a review under the scheme. */
  reviewedDocuments(scheme: string): Listed[] {
    const reviews = this.reviews.under(scheme);
    return [
      ...this.#namedIn(reviews),
      ...[...this.documents.listed().values()].filter(({ content }) => reviews.has(content)),
    ];
  }

  records(choices: { withPrivate: boolean }): Change[] {
    return recordsOf(this.ledger, choices);
  }

  /** Nothing changes until the result is completed. */
  join(records: Change[]): Joining {
    return new Joining(this.ledger, this.history, records);
  }

  #namedIn(reviews: ReadonlyMap<string, Standing>): Listed[] {
    const copies = [...this.ledger.all("cleared").values()].filter(({ content }) => reviews.has(content));
    return [...[...reviews.values()].flatMap(({ latest }) => latest.documents), ...copies];
  }
}
