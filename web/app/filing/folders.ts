import type { SortedFile, Topic } from "pandect/read";
import type { Answer } from "../models/answering.js";

export type Outcome = SortedFile["outcome"];

export const outcomeNames = { unsure: "Unsure", unfitting: "None of these", unreadable: "Unreadable" } as const;

/** As `least_sure_score` in the core: under it, the best topic is more likely wrong than right. */
const leastSureScore = 0.5;

export function outcomeOfAnswer({ prediction }: Answer): Outcome {
  if (!prediction) return "unreadable";
  const [best] = prediction.labels;
  if (prediction.reason) return prediction.reason === "the text has no words" ? "unreadable" : "unfitting";
  return best?.assigned && best.score >= leastSureScore ? "filed" : "unsure";
}

export interface Folder extends Topic {
  outcome: Outcome;
}

/** The folders that a document goes into. No topic's id begins with a line feed. */
export function foldersOf(outcome: Outcome | undefined, topics: Topic[]): Folder[] {
  if (outcome === "filed") return topics.map(({ id, name }) => ({ id, name, outcome }));
  return outcome ? [{ id: `\n${outcome}`, name: outcomeNames[outcome], outcome }] : [];
}

export function foldersOfAnswer(answer: Answer): Folder[] {
  return foldersOf(outcomeOfAnswer(answer), answer.prediction?.labels.filter(({ assigned }) => assigned) ?? []);
}
