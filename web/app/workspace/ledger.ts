import { batch, signal } from "@preact/signals";
import { kinds, type Change, type Entry, type Kind, type Records } from "./format.js";
import { randomId } from "./ids.js";

class Table {
  /** Deletions too, so that a late copy of a deleted record cannot bring it back. */
  readonly entries = new Map<string, Entry>();
  readonly values = new Map<string, unknown>();
  readonly changes = signal(0);
}

const isLater = (entry: Entry, other: Entry) =>
  entry.time === other.time ? entry.tab > other.tab : entry.time > other.time;

/**
 * Every record of a workspace. Tabs that have merged the same entries hold the same records, whatever the order,
 * so neither a slow load nor another tab can put an older record over a newer one. Reading it tracks as a signal does.
 */
export class Ledger {
  /** Hears of this tab's own changes. */
  onCommit?: (entries: Entry[]) => void;
  readonly #tables = Object.fromEntries(kinds.map((kind) => [kind, new Table()])) as Record<Kind, Table>;
  readonly #tab = randomId();
  #time = 0;

  /** The map is live, so a `computed` must not return it. */
  all<Name extends Kind>(kind: Name): ReadonlyMap<string, Records[Name]> {
    const { changes, values } = this.#tables[kind];
    changes.valueOf();
    return values as Map<string, Records[Name]>;
  }

  get<Name extends Kind>(kind: Name, id: string): Records[Name] | undefined {
    return this.all(kind).get(id);
  }

  entries(kind: Kind): Entry[] {
    return [...this.#tables[kind].entries.values()];
  }

  /** Milliseconds, but later than every entry so far, even if the clock has been set back. */
  now(): number {
    return (this.#time = Math.max(Date.now(), this.#time + 1));
  }

  commit(changes: Change[]): void {
    if (changes.length === 0) return;
    const stamp = { time: this.now(), tab: this.#tab };
    const lastOfEach = new Map(changes.map((change) => [`${change.kind} ${change.id}`, change]));
    const entries = Array.from(lastOfEach.values(), (change) => ({ ...change, ...stamp }));
    batch(() => {
      this.merge(entries);
      this.onCommit?.(entries);
    });
  }

  merge(entries: Iterable<Entry>): void {
    const changed = new Set<Table>();
    for (const entry of entries) {
      const table = this.#tables[entry.kind];
      const present = table.entries.get(entry.id);
      if (present && !isLater(entry, present)) continue;
      this.#time = Math.max(this.#time, entry.time);
      table.entries.set(entry.id, entry);
      if (entry.value === undefined) table.values.delete(entry.id);
      else table.values.set(entry.id, entry.value);
      changed.add(table);
    }
    batch(() => {
      for (const { changes } of changed) changes.value = changes.peek() + 1;
    });
  }
}
