import { computed, signal } from "@preact/signals";
import type { Topic } from "pandect";
import { has } from "../review/verdicts.js";
import { scheme } from "../schemes/schemes.js";
import { placed, type PlacedTopic } from "../schemes/taxonomy.js";
import { plain } from "../search.js";
import { rows, statusNames, type Row, type Status } from "./rows.js";

export type Column = "name" | "topics" | "confidence" | "status";

export interface Filter {
  name: string;
  status: Status | "";
  topic?: Topic;
}

export const noFilter: Filter = { name: "", status: "" };
export const filter = signal(noFilter);

/** Without a column, rows are in the order added. */
export const order = signal<{ column?: Column; descending: boolean }>({ descending: false });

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
  const { column, descending } = order.value;
  return column ? sorted(kept, column, descending) : kept;
});

/** The topics that the filter can find, with how many documents each has, commonest first. */
export function topicsInUse(): (PlacedTopic & { documents: number })[] {
  const used = new Map<string, PlacedTopic & { documents: number }>();
  for (const row of rows.value) {
    const distinct = new Map(row.topics.flatMap(lineage).map((topic) => [topic.id, topic]));
    for (const [id, topic] of distinct) used.set(id, { ...placed(topic), documents: (used.get(id)?.documents ?? 0) + 1 });
  }
  return [...used.values()].sort((a, b) => b.documents - a.documents);
}
