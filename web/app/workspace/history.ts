import { batch, signal } from "@preact/signals";
import type { Change, Listed } from "./format.js";
import type { Ledger } from "./ledger.js";

export interface Deed {
  /** Follows "Undo", as in "Undo clearing the list". */
  title: string;
  /** A deed under one scheme is undone only while that scheme is shown. */
  scheme?: string;
  /** The document that was reviewed. */
  document?: Listed;
}

interface Step extends Deed {
  /** The records as the deed left them, and what reverses it. */
  from: Change[];
  to: Change[];
}

export type Direction = "undo" | "redo";

const stepsKept = 500;

/** What this tab has done, to undo and redo. It never takes back what another tab did. */
export class History {
  readonly #ledger: Ledger;
  readonly #steps = { undo: signal<Step[]>([]), redo: signal<Step[]>([]) };

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  perform(deed: Deed, changes: Change[]): void {
    if (changes.length === 0) return;
    this.#steps.redo.value = [];
    this.#apply(deed, changes, "undo");
  }

  next(direction: Direction, scheme: string | undefined): Deed | undefined {
    return this.#next(direction, scheme);
  }

  /** Returns whether it could. Whatever has changed since is left as it is. */
  travel(direction: Direction, scheme: string | undefined): boolean {
    const step = this.#next(direction, scheme);
    if (!step) return false;
    this.#steps[direction].value = this.#steps[direction].value.filter((other) => other !== step);
    const changed = new Set(step.from.filter((left) => !isSame(this.#present(left), left)).map(({ id }) => id));
    const possible = step.to.filter(({ id }) => !changed.has(id));
    if (possible.length === 0) return false;
    this.#apply(step, possible, direction === "undo" ? "redo" : "undo");
    return true;
  }

  #next(direction: Direction, scheme: string | undefined): Step | undefined {
    return this.#steps[direction].value.findLast((step) => step.scheme === undefined || step.scheme === scheme);
  }

  #apply(deed: Deed, changes: Change[], reversedBy: Direction): void {
    const to = changes.map((change) => this.#present(change));
    batch(() => {
      this.#ledger.commit(changes);
      const step = { ...deed, from: changes.flatMap(wholeOf).map((change) => this.#present(change)), to };
      this.#steps[reversedBy].value = [...this.#steps[reversedBy].value.slice(1 - stepsKept), step];
    });
  }

  #present({ kind, id }: Change): Change {
    return { kind, id, value: this.#ledger.get(kind, id) } as Change;
  }
}

/** A review is two records, and a change to either is a change to it. */
const wholeOf = ({ kind, id }: Change): Change[] =>
  kind === "confirmed" || kind === "draft"
    ? [
        { kind: "confirmed", id },
        { kind: "draft", id },
      ]
    : [{ kind, id }];

const isSame = (a: Change, b: Change) => a.value === b.value || JSON.stringify(a.value) === JSON.stringify(b.value);
