import { computed, signal } from "@preact/signals";
import type { PlacedTopic, Topic } from "pandect";
import { has } from "../review/verdicts.js";
import { scheme } from "../schemes/schemes.js";
import { placed } from "../schemes/taxonomy.js";
import { plain } from "../search.js";
import { rows, statusNames, type Row, type Status } from "./rows.js";

export type Column = "name" | "topics" | "confidence" | "status";

export interface Filter {
  name: string;
  status: Status | "";
  topic?: Topic;
}

export const filter = signal<Filter>({ name: "", status: "" });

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

export const order = signal<Order>("added");

export const rowsToAPage = 50;

/** Counted from 0. Only this page's rows are drawn, so drawing costs the same for a batch of any length. */
export const wantedPage = signal(0);

for (const setting of [filter, order]) setting.subscribe(() => (wantedPage.value = 0));

// A topic means nothing under another scheme.
scheme.subscribe(() => {
  filter.value = { ...filter.peek(), topic: undefined };
});

/** A topic and the broader ones above it: filtering by any of them finds the document. */
const lineage = (topic: Topic): PlacedTopic[] => [placed(topic), ...(placed(topic).path ?? [])];

const collator = new Intl.Collator(undefined, { numeric: true });

const sortKeys: Record<Column, (row: Row) => string | number | undefined> = {
  name: (row) => `${row.table} ${row.name}`.trimStart(),
  topics: ({ topics: [first] }) => first && placed(first).name,
  confidence: (row) => row.confidence,
  status: (row) => Object.keys(statusNames).indexOf(row.status),
};

/** Rows with nothing in the column come last in either direction. */
function sorted(unsorted: Row[], column: Column, descending: boolean): Row[] {
  const keyed = unsorted.map((row) => ({ row, key: sortKeys[column](row) }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const difference = typeof a === "number" ? a - Number(b) : collator.compare(a, String(b));
    return descending ? -difference : difference;
  });
  return keyed.map(({ row }) => row);
}

export const visibleRows = computed(() => {
  const { name, status, topic } = filter.value;
  const query = plain(name.trim());
  const kept = rows.value.filter(
    (row) =>
      (!status || row.status === status) &&
      (!query || plain(`${row.table} ${row.name}`).includes(query)) &&
      (!topic || row.topics.some((own) => has(lineage(own), topic))),
  );
  if (order.value === "added") return kept;
  const [column, direction] = order.value.split(" ");
  return sorted(kept, column as Column, direction === "descending");
});

/** The topics that the filter can find, with how many documents each has, commonest first. */
export function topicsInUse(): (PlacedTopic & { documents: number })[] {
  const used = new Map<string, PlacedTopic & { documents: number }>();
  for (const row of rows.value) {
    const distinct = new Map(row.topics.flatMap(lineage).map((topic) => [topic.id, topic]));
    for (const [id, topic] of distinct)
      used.set(id, { ...placed(topic), documents: (used.get(id)?.documents ?? 0) + 1 });
  }
  return [...used.values()].sort((a, b) => b.documents - a.documents);
}
