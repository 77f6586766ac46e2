import type { Change, Listed, Records, Review, Scheme } from "./format.js";
import type { History } from "./history.js";
import type { Ledger } from "./ledger.js";
import { acceptAll, areSame, filed, type Verdicts } from "./verdicts.js";

/** Where the review of one content under one scheme stands. */
export interface Standing {
  /** The user's latest verdicts. */
  latest: Review;
  /** Whether those are confirmed, which alone makes a document Reviewed. */
  isConfirmed: boolean;
  /** It is kept while the user changes it. */
  confirmed?: Review;
}

/** What a verdict is about. */
export interface Subject {
  scheme: Scheme;
  document: Listed;
  /** The document and its true copies. */
  copies: Listed[];
}

export const reviewId = (scheme: string, content: string) => `${scheme} ${content}`;

export function standingIn(ledger: Ledger, id: string): Standing | undefined {
  const [confirmed, draft] = [ledger.get("confirmed", id), ledger.get("draft", id)];
  if (draft?.after === (confirmed?.at ?? 0)) return { latest: draft, isConfirmed: false, confirmed };
  return confirmed && { latest: confirmed, isConfirmed: true, confirmed };
}

/** Every review. Each belongs to one scheme, since an id means another topic in another. */
export class Reviews {
  readonly #ledger: Ledger;
  readonly #history: History;

  constructor(ledger: Ledger, history: History) {
    this.#ledger = ledger;
    this.#history = history;
  }

  of(scheme: string, content: string): Standing | undefined {
    return standingIn(this.#ledger, reviewId(scheme, content));
  }

  all(): Standing[] {
    const ids = new Set([...this.#ledger.all("confirmed").keys(), ...this.#ledger.all("draft").keys()]);
    return [...ids].flatMap((id) => standingIn(this.#ledger, id) ?? []);
  }

  /** By content. */
  under(scheme: string | undefined): Map<string, Standing> {
    const own = this.all().filter(({ latest }) => latest.scheme === scheme);
    return new Map(own.map((standing) => [standing.latest.content, standing]));
  }

  /** Records verdicts without confirming them. A review stays confirmed for as long as its topics are the same. */
  judge(subject: Subject, verdicts: Verdicts, title: string): void {
    const { latest, confirmed } = this.of(subject.scheme.id, subject.document.content) ?? {};
    if (latest && areSame(latest.accepted, verdicts.accepted) && areSame(latest.rejected, verdicts.rejected)) return;
    const review = reviewOf(subject, verdicts, this.#ledger.now());
    if (confirmed && areSame(filed(confirmed), filed(verdicts))) {
      this.#put(subject, title, { confirmed: review, draft: undefined });
    } else {
      this.#put(subject, title, { draft: { ...review, after: confirmed?.at ?? 0 } });
    }
  }

  confirm(subject: Subject, verdicts: Verdicts): void {
    const standing = this.of(subject.scheme.id, subject.document.content);
    if (standing?.isConfirmed && areSame(filed(standing.latest), filed(verdicts))) return;
    const confirmed = reviewOf(subject, acceptAll(verdicts), this.#ledger.now());
    this.#put(subject, "confirming", { confirmed, draft: undefined });
  }

  /** As one deed. */
  confirmAll(scheme: Scheme, decisions: (Omit<Subject, "scheme"> & { verdicts: Verdicts })[], title: string): void {
    const at = this.#ledger.now();
    const byContent = new Map(decisions.map((decision) => [decision.document.content, decision]));
    const changes = [...byContent].flatMap(([content, { verdicts, ...about }]): Change[] => {
      const [id, standing] = [reviewId(scheme.id, content), this.of(scheme.id, content)];
      if (standing?.isConfirmed && areSame(filed(standing.latest), filed(verdicts))) return [];
      const confirmed: Change = {
        kind: "confirmed",
        id,
        value: reviewOf({ scheme, ...about }, acceptAll(verdicts), at),
      };
      return this.#ledger.get("draft", id) ? [confirmed, { kind: "draft", id }] : [confirmed];
    });
    if (changes.length > 0) this.#note(scheme);
    this.#history.perform({ title, scheme: scheme.id }, changes);
  }

  /** Goes back to the confirmed review, or to the model's answer if there is none. */
  discardChanges(subject: Subject): void {
    this.#put(subject, "discarding the changes", { draft: undefined });
  }

  withdraw(subject: Subject): void {
    this.#put(subject, "removing the review", { confirmed: undefined, draft: undefined });
  }

  /** Those of these reviews that are confirmed, and whose documents have none under the scheme. `renews` counts an earlier one as none. */
  lacking(scheme: string, others: Standing[], { renews = false } = {}): Review[] {
    return others.flatMap(({ latest, isConfirmed }) => {
      const own = this.of(scheme, latest.content);
      const isWanted = !own || (renews && own.isConfirmed && own.latest.at < latest.at);
      return isConfirmed && isWanted ? [latest] : [];
    });
  }

  copyInto(scheme: Scheme, others: Standing[], choices?: { renews: boolean }): void {
    const copies = this.lacking(scheme.id, others, choices).map((review): Change => {
      return { kind: "confirmed", id: reviewId(scheme.id, review.content), value: { ...review, scheme: scheme.id } };
    });
    if (copies.length > 0) this.#note(scheme);
    this.#history.perform({ title: "copying the reviews", scheme: scheme.id }, copies);
  }

  #put({ scheme, document }: Subject, title: string, records: Partial<Pick<Records, "confirmed" | "draft">>): void {
    const id = reviewId(scheme.id, document.content);
    const changes = Object.entries(records).map(([kind, value]) => ({ kind, id, value }) as Change);
    this.#note(scheme);
    this.#history.perform({ title, scheme: scheme.id, document }, changes);
  }

  #note(scheme: Scheme): void {
    const known = this.#ledger.get("scheme", scheme.id);
    const value = { ...scheme, aliases: known?.aliases ?? [] };
    if (JSON.stringify(known) === JSON.stringify(value)) return;
    this.#ledger.commit([{ kind: "scheme", id: scheme.id, value }]);
  }
}

function reviewOf({ scheme, document, copies }: Subject, verdicts: Verdicts, at: number): Review {
  const { model, proposed, accepted, rejected } = verdicts;
  return { scheme: scheme.id, content: document.content, documents: copies, model, proposed, accepted, rejected, at };
}
