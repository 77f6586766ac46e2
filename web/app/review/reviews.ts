import { computed, signal } from "@preact/signals";
import { scheme, type Scheme } from "../schemes/schemes.js";
import { storagePrefix } from "../site.js";
import { database } from "../storage/database.js";
import type { DocumentName, Review, Verdicts } from "../storage/format.js";

/** Every review by its key. Each belongs to one scheme, since an id means another topic in another. */
export const allReviews = signal<ReadonlyMap<string, Review>>(new Map());

const byScheme = computed(() => Map.groupBy(allReviews.value.values(), (review) => review.scheme));

const reviewsUnder = (schemeKey: string | undefined) => byScheme.value.get(schemeKey ?? "") ?? [];

/** The chosen scheme's reviews, by fingerprint. */
export const reviews = computed(
  () => new Map(reviewsUnder(scheme.value?.key).map((review) => [review.fingerprint, review])),
);

export const reviewsElsewhere = computed(() => [...byScheme.value].filter(([key]) => key !== scheme.value?.key));

interface Change {
  written: Review[];
  removed: string[];
}

function apply({ written, removed }: Change): void {
  const changed = new Map(allReviews.value);
  for (const review of written) changed.set(review.key, review);
  for (const key of removed) changed.delete(key);
  allReviews.value = changed;
}

// A tab that missed another's correction would overwrite it with its own next one.
const otherTabs = new BroadcastChannel(`${storagePrefix}reviews`);
otherTabs.onmessage = ({ data }: MessageEvent<Change>) => {
  apply(data);
};

function commit(change: Change): void {
  apply(change);
  database.write("reviews", change.written);
  database.remove("reviews", change.removed);
  otherTabs.postMessage(change);
}

const keyOf = (under: Scheme, { fingerprint }: DocumentName) => `${under.key} ${fingerprint}`;

/** Fields are named one by one, so that a document's text cannot slip into storage with them. */
function reviewOf(under: Scheme, document: DocumentName, { proposed, accepted, rejected }: Verdicts): Review {
  const { name, table, fingerprint } = document;
  const place = { key: keyOf(under, document), scheme: under.key, schemeTitle: under.title };
  return { ...place, name, table, fingerprint, proposed, accepted, rejected };
}

/** Records a document's verdicts under the chosen scheme, or with none, forgets its review. */
export function record(document: DocumentName, verdicts: Verdicts | undefined): void {
  const under = scheme.value;
  if (!under) return;
  if (verdicts) commit({ written: [reviewOf(under, document, verdicts)], removed: [] });
  else commit({ written: [], removed: [keyOf(under, document)] });
}

/** Reviews already made under the target are kept. */
export function copyReviews(copied: Review[], target: Scheme): void {
  const copies = copied.map((review) => reviewOf(target, review, review));
  commit({ written: copies.filter(({ key }) => !allReviews.value.has(key)), removed: [] });
}
