import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Route } from "../browser/route.js";
import type { Listed } from "../workspace/format.js";
import type { Registered } from "../workspace/register.js";
import { rowsToAPage, type Listing } from "./listing.js";
import { canOpen, type Row } from "./rows.js";

/** It stands in the browser's history, so it says only when the document was added. */
export const addressOf = ({ added, row }: Listed) => `${added.toString(36)}-${row}`;

/** True copies have one review, so only one of them is a stop. */
function stopsAmong(rows: Row[], open: Row): string[] {
  const seen = new Set([open.document.content]);
  const isStop = (row: Row) => row === open || (canOpen(row) && seen.size < seen.add(row.document.content).size);
  return rows.filter(isStop).map(({ document }) => addressOf(document));
}

/** Chooses the next document, given the contents that the user has passed over. */
type Guide = (seen: ReadonlySet<string>) => Promise<Row | undefined>;

/** The open document, and those before and after it. */
export class Tour {
  /** The one in the address. Without a text or a review it cannot be opened. */
  readonly wanted = computed(() => {
    const address = this.#route.screen.value === "review" ? this.#route.subject.value : undefined;
    return address === undefined ? undefined : this.#rowAt(address);
  });
  readonly row = computed(() => (this.wanted.value && canOpen(this.wanted.value) ? this.wanted.value : undefined));

  /** After a reload or Back, the open document may be on no tour, and the whole list then serves as one. */
  readonly stops = computed(() => {
    const [open, planned] = [this.row.value, this.#planned.value];
    if (!open) return [];
    if (!planned.includes(addressOf(open.document))) return stopsAmong(this.#rows.value, open);
    return planned.filter((address) => {
      const row = this.#rowAt(address);
      return row && canOpen(row);
    });
  });
  readonly place = computed(() => this.stops.value.indexOf(this.#route.subject.value ?? ""));
  /** Set while the stops are chosen one by one. */
  readonly guide = signal<Guide>();
  /** The topic whose evidence is shown, by the ids of both. */
  readonly choice = signal({ document: "", topic: "" });
  /** Where it started, and where it ends. */
  readonly origin = signal<"documents" | "clauses">("documents");
  /** The address of the document that was open last. */
  lastOpened?: string;

  /** The list's order when a document was opened. It is kept, or a verdict could reshuffle what comes next. */
  readonly #planned = signal<string[]>([]);
  /** A verdict changes the rows, but not their places. */
  readonly #places = computed(() => new Map(this.#register.value.map(({ document }, at) => [addressOf(document), at])));
  readonly #register: ReadonlySignal<Registered[]>;
  readonly #rows: ReadonlySignal<Row[]>;
  readonly #listing: Listing;
  readonly #route: Route;

  constructor(register: ReadonlySignal<Registered[]>, rows: ReadonlySignal<Row[]>, listing: Listing, route: Route) {
    this.#register = register;
    this.#rows = rows;
    this.#listing = listing;
    this.#route = route;
    route.subject.subscribe((address) => (this.lastOpened = address ?? this.lastOpened));
    route.screen.subscribe((screen) => {
      if (screen !== "review") this.origin.value = screen === "clauses" ? screen : "documents";
    });
  }

  /** Starts a tour of the rows that the list shows. */
  start(id: string): void {
    const row = this.#rows.value.find(({ document }) => document.id === id);
    if (!row) return;
    this.through(this.#listing.visible.value, row);
  }

  through(rows: Row[], first = rows[0]): void {
    if (!first) return;
    this.guide.value = undefined;
    this.#planned.value = stopsAmong(rows, first);
    this.show(first.document);
  }

  async follow(guide: Guide): Promise<void> {
    this.#planned.value = [];
    this.guide.value = guide;
    await this.#extend(guide);
  }

  /** To the next stop, or back to the list if there is none. */
  async goOn(): Promise<void> {
    if (this.step(1)) return;
    if (this.guide.value) await this.#extend(this.guide.value);
    else this.leave();
  }

  show(document: Listed): void {
    this.#route.go("review", addressOf(document));
  }

  /** Returns whether there was a document to move to. */
  step(by: 1 | -1): boolean {
    const next = this.stops.value[this.place.value + by];
    if (next) this.#route.go("review", next);
    return next !== undefined;
  }

  /** Goes back to the list, at the page that holds the open document. */
  leave(): void {
    const open = this.row.value;
    const place = this.#listing.visible.value.findIndex((row) => row === open);
    if (place >= 0) this.#listing.wantedPage.value = Math.floor(place / rowsToAPage);
    this.#route.go(this.origin.value);
  }

  async #extend(guide: Guide): Promise<void> {
    const [planned, hasStayed] = [this.#planned.value, this.#route.watchStay()];
    const passed = planned
      .flatMap((address) => this.#rowAt(address) ?? [])
      .filter(({ status }) => status !== "reviewed");
    const next = await guide(new Set(passed.map(({ document }) => document.content)));
    if (planned !== this.#planned.value || !hasStayed()) return;
    if (!next) {
      this.leave();
      return;
    }
    this.#planned.value = [...planned, addressOf(next.document)];
    this.show(next.document);
  }

  #rowAt(address: string): Row | undefined {
    return this.#rows.value[this.#places.value.get(address) ?? -1];
  }
}
