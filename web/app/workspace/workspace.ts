import { Documents } from "./documents.js";
import type { Change } from "./format.js";
import { History } from "./history.js";
import { Joining, recordsOf } from "./joining.js";
import { Ledger } from "./ledger.js";
import { register, type Registered } from "./register.js";
import { Reviews } from "./reviews.js";
import { Schemes } from "./schemes.js";
import { Settings } from "./settings.js";

/** All of the user's work. It knows nothing of screens, files or the browser's storage. */
export class Workspace {
  readonly ledger = new Ledger();
  readonly history = new History(this.ledger);
  readonly documents = new Documents(this.ledger, this.history);
  readonly reviews = new Reviews(this.ledger, this.history);
  readonly schemes = new Schemes(this.ledger);
  readonly settings = new Settings(this.ledger);

  register(scheme: string | undefined): Registered[] {
    const reviews = this.reviews.under(scheme);
    const copies = [...this.ledger.all("cleared").values()].filter(({ content }) => reviews.has(content));
    return register([...copies, ...this.documents.listed().values()], reviews);
  }

  records(choices: { withPrivate: boolean }): Change[] {
    return recordsOf(this.ledger, choices);
  }

  /** Nothing changes until the result is completed. */
  join(records: Change[]): Joining {
    return new Joining(this.ledger, this.history, records);
  }
}
