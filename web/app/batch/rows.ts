import { computed } from "@preact/signals";
import type { Prediction, Topic } from "pandect";
import { reviews } from "../review/reviews.js";
import { filed } from "../review/verdicts.js";
import { alwaysAssigns } from "../schemes/assigning.js";
import { scheme } from "../schemes/schemes.js";
import type { Review } from "../storage/format.js";
import { mode } from "../transformer/answerer.js";
import { shownEntries, type Entry } from "./entries.js";

export const statusNames = { open: "To review", reviewed: "Reviewed", failed: "Failed", waiting: "Waiting" };
export type Status = keyof typeof statusNames;

/** A line of the table: an entry, the chosen model's answer and the user's review, whichever of them there are. */
export interface Row {
  key: string;
  name: string;
  table: string;
  status: Status;
  /** What it is filed under. */
  topics: Topic[];
  /** The mean score of the topics that the model assigned, or 0 if it assigned none. */
  confidence?: number;
  /** A failure, the reason for no topics, or warnings. */
  notes: string[];
  fingerprint?: string;
  text?: string;
  prediction?: Prediction;
  /** Another mode's answer stands in until the chosen mode has answered. */
  isInterim?: boolean;
  review?: Review;
}

function rowOf(entry: Entry): Row {
  if (entry.kind === "file") {
    const { key, picked, failure } = entry;
    const notes = failure ? [failure] : [];
    return { key, name: picked.path, table: "", status: failure ? "failed" : "waiting", topics: [], notes };
  }
  const { key, name, table, fingerprint, text, answers, warnings } = entry;
  const byMode =
    answers?.scheme === scheme.value && answers?.alwaysAssigns === alwaysAssigns.value ? answers.byMode : undefined;
  const current = byMode?.get(mode.value);
  const { prediction, failure } = current ?? [...(byMode?.values() ?? [])].findLast((other) => other.prediction) ?? {};
  const review = reviews.value.get(fingerprint);
  const assigned = prediction?.labels.filter((label) => label.assigned) ?? [];
  const unreviewed = failure ? "failed" : prediction ? "open" : "waiting";
  return {
    key,
    name,
    table,
    status: review ? "reviewed" : unreviewed,
    topics: review ? filed(review) : assigned,
    confidence: prediction && assigned.reduce((sum, { score }) => sum + score / assigned.length, 0),
    notes: [failure ?? prediction?.reason ?? [], warnings].flat(),
    fingerprint,
    text,
    prediction,
    isInterim: !current && !review && prediction !== undefined,
    review,
  };
}

/** A review whose document is not in the page, as after a reload. */
export function rowOfReview(review: Review): Row {
  const { key, name, table, fingerprint } = review;
  return { key, name, table, fingerprint, status: "reviewed", topics: filed(review), notes: [], review };
}

export const rows = computed(() => {
  const present = shownEntries.value.map(rowOf);
  const fingerprints = new Set(present.map((row) => row.fingerprint));
  const absent = [...reviews.value.values()].filter((review) => !fingerprints.has(review.fingerprint));
  return [...present, ...absent.map(rowOfReview)];
});

export const statusCounts = computed(() => {
  const counts = { open: 0, reviewed: 0, failed: 0, waiting: 0, interim: 0 };
  for (const { status, isInterim } of rows.value) counts[isInterim ? "interim" : status]++;
  return counts;
});
