import { computed, signal } from "@preact/signals";
import { load, train, type Classifier, type Trained, type TrainingProgress, type TrainOptions } from "pandect";
import { saveFile } from "../files/save.js";
import { messageOf } from "../format.js";
import { codeAtHand } from "../offline/offline.js";
import { copyReviews } from "../review/reviews.js";
import { adopt, ownScheme } from "../schemes/own.js";
import { placed } from "../schemes/taxonomy.js";
import type { Review } from "../storage/format.js";
import { corrections, examples, usingCorrections } from "./examples.js";

export const defaultTitle = "Our topics";
export const title = signal("");

/** As the user typed them: one name or word to a line. */
export const wordsLeftOut = signal("");

const excludeWords = computed(() => wordsLeftOut.value.split("\n").flatMap((line) => line.trim() || []));

export interface Result extends Trained {
  /** As the model has it, without any name that was left out. */
  title: string;
  /** The reviews that it learned from. */
  reviews: Review[];
  /** The model, open for searching. */
  opened: Classifier;
  excludeWords: string[];
  saved: boolean;
}

/** The last model trained. It stays when a later run fails or is cancelled. */
export const result = signal<Result>();
export const running = signal<TrainingProgress & { cancellation: AbortController }>();
export const failure = signal("");

/** Words listed after the last model was trained. It may still hold them, so it is not offered for saving. */
export const wordsStillHeld = computed(() => {
  const excluded = new Set(result.value?.excludeWords);
  return excludeWords.value.filter((word) => !excluded.has(word));
});

export function leaveOut(word: string): void {
  if (!excludeWords.value.includes(word)) wordsLeftOut.value = [...excludeWords.value, word].join("\n");
}

/** The names and hierarchy of the topics in the corrections, which hold only ids. */
function correctedTopics(): TrainOptions["topics"] {
  const topics = new Map<string, { id: string; name: string; parent?: string }>();
  for (const topic of corrections.value.flatMap((row) => row.topics).map(placed)) {
    const lineage = [...(topic.path ?? []), topic];
    lineage.forEach(({ id, name }, depth) => topics.set(id, { id, name, parent: lineage[depth - 1]?.id }));
  }
  // A label that only a file has must be in the table too.
  for (const id of examples.value.flatMap(({ labels }) => labels))
    if (!topics.has(id)) topics.set(id, { id, name: id });
  return [...topics.values()];
}

function setResult(next: Result | undefined): void {
  result.value?.opened.close();
  result.value = next;
}

export async function startTraining(): Promise<void> {
  if (running.peek()) return;
  const cancellation = new AbortController();
  const { signal } = cancellation;
  const onProgress = (progress: TrainingProgress) => {
    if (!signal.aborted) running.value = { ...progress, cancellation };
  };
  const documents = examples.value;
  const reviews = usingCorrections.value ? corrections.value.flatMap(({ review }) => review ?? []) : [];
  const options = {
    title: title.value.trim() || defaultTitle,
    topics: reviews.length > 0 ? correctedTopics() : undefined,
    excludeWords: excludeWords.value,
  };

  failure.value = "";
  onProgress({ stage: "Starting", done: 0, total: 1 });
  try {
    await codeAtHand;
    const trained = await train(documents, { ...options, onProgress, signal });
    const opened = await load(trained.model, { signal });
    if (signal.aborted) opened.close();
    else setResult({ ...trained, ...options, title: opened.info.title, reviews, opened, saved: false });
  } catch (error) {
    // The page offers none of the method's options, so advice to change one would only puzzle.
    if (!signal.aborted) failure.value = messageOf(error).replace(/ or (lower|raise) [a-z]+[A-Z]\w*$/, "");
  }
  if (running.value?.cancellation === cancellation) running.value = undefined;
}

export function cancelTraining(): void {
  running.value?.cancellation.abort();
  running.value = undefined;
}

/** The corrections that taught the model go with it, since they are in its scheme. */
export function switchTo({ title, model, reviews }: Result): void {
  const own = ownScheme(title, new Blob([model]));
  copyReviews(reviews, own);
  adopt(own);
}

export function save(trained: Result): void {
  saveFile(`${trained.title}.pandect`, new Blob([trained.model], { type: "application/octet-stream" }));
  result.value = { ...trained, saved: true };
}

export function forgetTraining(): void {
  cancelTraining();
  setResult(undefined);
  title.value = "";
  wordsLeftOut.value = "";
}
