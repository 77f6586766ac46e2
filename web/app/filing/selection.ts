import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Topic } from "pandect";
import { counted } from "../../ui/format.js";
import type { Taxonomy } from "../models/taxonomy.js";
import type { Reviews } from "../workspace/reviews.js";
import { only, type Verdicts } from "../workspace/verdicts.js";
import type { Listing } from "./listing.js";
import type { Row } from "./rows.js";

export const canSelect = ({ verdicts, status }: Row) => verdicts !== undefined && status !== "waiting";

/** The rows that the user has ticked, and what can be done to all of them at once. */
export class Selection {
  readonly #ids = signal<ReadonlySet<string>>(new Set());
  /** Only those that the list shows, so that nothing unseen is changed. */
  readonly rows: ReadonlySignal<Row[]>;
  readonly #reviews: Reviews;
  readonly #taxonomy: Taxonomy;

  constructor(listing: Listing, reviews: Reviews, taxonomy: Taxonomy) {
    this.#reviews = reviews;
    this.#taxonomy = taxonomy;
    this.rows = computed(() =>
      this.#ids.value.size === 0 ? [] : listing.visible.value.filter((row) => this.has(row) && canSelect(row)),
    );
    listing.filter.subscribe(this.clear);
  }

  has({ document }: Row): boolean {
    return this.#ids.value.has(document.id);
  }

  set(rows: Row[], isTicked: boolean): void {
    const ids = new Set(this.#ids.value);
    for (const { document } of rows) ids[isTicked ? "add" : "delete"](document.id);
    this.#ids.value = ids;
  }

  readonly clear = (): void => {
    this.#ids.value = new Set();
  };

  confirm(): void {
    this.#decide("confirming", (verdicts) => verdicts);
  }

  /** With no topics, they belong under none. */
  moveTo(topics: Topic[]): void {
    this.#decide("moving", (verdicts) => only(verdicts, topics));
  }

  #decide(doing: string, change: (verdicts: Verdicts) => Verdicts): void {
    const [scheme, rows] = [this.#taxonomy.scheme.value, this.rows.value];
    if (!scheme) return;
    const decisions = rows.flatMap(({ document, copies, verdicts }) =>
      verdicts ? [{ document, copies: copies.map((copy) => copy.document), verdicts: change(verdicts) }] : [],
    );
    this.#reviews.confirmAll(scheme, decisions, `${doing} ${counted(rows.length, "document")}`);
    this.clear();
  }
}
