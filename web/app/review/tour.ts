import { computed, signal } from "@preact/signals";
import { rows, type Row } from "../batch/rows.js";
import { rowsToAPage, visibleRows, wantedPage } from "../batch/view.js";
import { go } from "../route.js";

/** The table's order when a document was opened. It is kept, or a correction could reshuffle what comes next. */
export const tour = signal<{ keys: string[]; place: number }>({ keys: [], place: 0 });

export const openRow = computed(() => {
  const { keys, place } = tour.value;
  return rows.value.find(({ key }) => key === keys[place]);
});

export const canOpen = (row: Row) => row.fingerprint !== undefined;

export function openDocument(key: string): void {
  const keys = visibleRows.value.filter(canOpen).map((row) => row.key);
  tour.value = keys.includes(key) ? { keys, place: keys.indexOf(key) } : { keys: [key], place: 0 };
  go("review");
}

/** Goes back to the table, at the page that holds the open document. */
export function leave(): void {
  const place = visibleRows.value.findIndex(({ key }) => key === openRow.value?.key);
  if (place >= 0) wantedPage.value = Math.floor(place / rowsToAPage);
  go("documents");
}

/** Returns whether there was a document to move to. */
export function step(by: 1 | -1): boolean {
  const { keys, place } = tour.value;
  if (keys[place + by] === undefined) return false;
  tour.value = { keys, place: place + by };
  return true;
}
