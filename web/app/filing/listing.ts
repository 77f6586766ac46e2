import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { PlacedTopic, Topic } from "pandect";
import { plain } from "../../ui/search.js";
import type { SearchedPile } from "../finding/searched-pile.js";
import { TextSearch } from "../finding/text-search.js";
import type { Taxonomy } from "../models/taxonomy.js";
import { has } from "../workspace/verdicts.js";
import { foldersOf, outcomeNames, type Outcome } from "./folders.js";
import { statusNames, type Row, type Status } from "./rows.js";

export type Column = "name" | "topics" | "confidence" | "status";

export interface Filter {
  name: string;
  /** Words and quoted phrases that the text must hold. */
  text: string;
  status: Status | "";
  topic?: Topic;
  /** The id of a Folder, or `movedFolder`. */
  folder?: string;
}

/** It has the documents that the last verdicts moved. */
export const movedFolder = "\nmoved";

export type Order = "added" | `${Column} ${"ascending" | "descending"}`;

export const orderNames: Record<Order, string> = {
  added: "As added",
  "confidence ascending": "Least certain first",
  "confidence descending": "Most certain first",
  "name ascending": "Name, A to Z",
  "name descending": "Name, Z to A",
  "topics ascending": "First topic, A to Z",
  "topics descending": "First topic, Z to A",
  "status ascending": "To review first",
  "status descending": "To review last",
};

export const rowsToAPage = 50;

export const unfiltered: Filter = { name: "", text: "", status: "" };

type Moved = ReadonlySignal<ReadonlyMap<string, unknown> | undefined>;

const collator = new Intl.Collator(undefined, { numeric: true });

const nameOf = ({ document, label }: Row) => `${document.table} ${label}`.trimStart();

/** Which rows the list shows, and in what order. */
export class Listing {
  readonly filter = signal(unfiltered);
  readonly order = signal<Order>("added");
  /** Counted from 0. Only this page's rows are drawn, so drawing costs the same for a list of any length. */
  readonly wantedPage = signal(0);

  readonly visible = computed(() => {
    const { name, status, topic, folder } = this.filter.value;
    const isInFolder = ({ document, folders }: Row) =>
      folder === movedFolder ? this.#moved.value?.has(document.id) : folders.some(({ id }) => id === folder);
    const [query, matches] = [plain(name.trim()), this.search.matches.value];
    const kept = this.#rows.value.filter(
      (row) =>
        (folder === undefined || isInFolder(row)) &&
        (!status || row.status === status) &&
        (!query || plain(nameOf(row)).includes(query)) &&
        (!matches || matches.has(row.document.content)) &&
        (!topic || row.topics.some((own) => has(this.#lineage(own), topic))),
    );
    if (this.order.value === "added") return kept;
    const [column, direction] = this.order.value.split(" ");
    return this.#sorted(kept, column as Column, direction === "descending");
  });

  readonly search: TextSearch;
  readonly #rows: ReadonlySignal<Row[]>;
  readonly #moved: Moved;
  readonly #taxonomy: Taxonomy;

  constructor(rows: ReadonlySignal<Row[]>, moved: Moved, taxonomy: Taxonomy, pile: SearchedPile) {
    this.search = new TextSearch(
      pile,
      computed(() => this.filter.value.text),
    );
    this.#moved = moved;
    this.#rows = rows;
    this.#taxonomy = taxonomy;
    for (const setting of [this.filter, this.order]) setting.subscribe(() => (this.wantedPage.value = 0));
  }

  /** With their numbers of documents: every topic in the scheme's order, or those in use from the commonest. */
  folders(listsAll: boolean): Record<"topics" | "others", (Topic & { documents: number })[]> {
    const outcomes = (Object.keys(outcomeNames) as Outcome[]).flatMap((outcome) => foldersOf(outcome, []));
    const listed = [...(listsAll ? this.#taxonomy.topics.value.values() : []), ...outcomes];
    const counts = new Map(listed.map(({ id, name }) => [id, { id, name, documents: 0 }]));
    for (const folder of this.#rows.value.flatMap(({ folders }) => folders)) {
      const own = counts.get(folder.id) ?? { id: folder.id, name: this.#taxonomy.placed(folder).name, documents: 0 };
      counts.set(folder.id, own);
      own.documents++;
    }
    const { topics = [], others = [] } = Object.groupBy(counts.values(), (own) =>
      has(outcomes, own) ? "others" : "topics",
    );
    if (!listsAll) topics.sort((a, b) => b.documents - a.documents);
    const moved = { id: movedFolder, name: "Just moved", documents: this.#moved.value?.size ?? 0 };
    return {
      topics,
      others: moved.documents > 0 || this.filter.value.folder === movedFolder ? [...others, moved] : others,
    };
  }

  /** The topics that the filter can find, with how many documents each has, commonest first. */
  topicsInUse(): (PlacedTopic & { documents: number })[] {
    const used = new Map<string, PlacedTopic & { documents: number }>();
    for (const row of this.#rows.value) {
      const distinct = new Map(row.topics.flatMap((topic) => this.#lineage(topic)).map((topic) => [topic.id, topic]));
      for (const [id, topic] of distinct) {
        used.set(id, { ...this.#taxonomy.placed(topic), documents: (used.get(id)?.documents ?? 0) + 1 });
      }
    }
    return [...used.values()].sort((a, b) => b.documents - a.documents);
  }

  /** A topic and the broader ones above it: filtering by any of them finds the document. */
  #lineage(topic: Topic): PlacedTopic[] {
    const placed = this.#taxonomy.placed(topic);
    return [placed, ...(placed.path ?? [])];
  }

  /** Rows with nothing in the column come last in either direction. */
  #sorted(unsorted: Row[], column: Column, descending: boolean): Row[] {
    const keys: Record<Column, (row: Row) => string | number | undefined> = {
      name: nameOf,
      topics: ({ topics: [first] }) => first && this.#taxonomy.placed(first).name,
      confidence: (row) => row.confidence,
      status: (row) => Object.keys(statusNames).indexOf(row.status),
    };
    const keyed = unsorted.map((row) => ({ row, key: keys[column](row) }));
    keyed.sort(({ key: a }, { key: b }) => {
      if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
      const difference = typeof a === "number" ? a - Number(b) : collator.compare(a, String(b));
      return descending ? -difference : difference;
    });
    return keyed.map(({ row }) => row);
  }
}
