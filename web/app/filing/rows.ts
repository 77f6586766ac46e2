import type { Topic } from "pandect";
import { reasonOf, type Answer } from "../models/answering.js";
import type { Listed } from "../workspace/format.js";
import type { Registered } from "../workspace/register.js";
import type { Standing } from "../workspace/reviews.js";
import { confidenceOf, filed, undecided, type Verdicts } from "../workspace/verdicts.js";
import { foldersOf, outcomeOfAnswer, type Folder, type Outcome } from "./folders.js";

export const statusNames = {
  open: "To review",
  reviewed: "Reviewed",
  failed: "Failed",
  missing: "Add again",
  waiting: "Waiting",
};
export type Status = keyof typeof statusNames;

export interface Facts {
  review?: Standing;
  text?: string;
  answer?: Answer;
  isBeingRead?: boolean;
}

/** A line of the list: a document, the chosen model's answer and the user's review, whichever of them there are. */
export interface Row extends Registered, Facts {
  status: Status;
  /** The user's, or else the model's answer as it stands. */
  verdicts?: Verdicts;
  /** What it is filed under. */
  topics: Topic[];
  /** Nothing while it has neither a review nor an answer. */
  outcome?: Outcome;
  folders: Folder[];
  /** The model's mean score for those very topics, or 0 if there are none. */
  confidence?: number;
  /** A failure, the reason for no topics, or warnings. */
  notes: string[];
}

export function verdictsOf({ model, prediction }: Answer): Verdicts {
  return undecided(model, prediction?.labels.filter((label) => label.assigned) ?? []);
}

function statusOf(document: Listed, { review, text, answer, isBeingRead }: Facts): Status {
  if (isBeingRead) return "waiting";
  if (review) return review.isConfirmed ? "reviewed" : "open";
  if (document.state === "failed" || answer?.failure) return "failed";
  if (text === undefined) return "missing";
  return answer && !answer.isInterim ? "open" : "waiting";
}

function remarksOn(document: Listed, { review, answer }: Facts, status: Status): string[] {
  if (status === "missing")
    return [
      document.state === "unread"
        ? "it has not been read, though another tab may be reading it now"
        : "its text is not in the page",
    ];
  if (!review) return [answer?.failure ?? reasonOf(answer?.prediction ?? {}) ?? []].flat();
  if (review.isConfirmed) return [];
  return [review.confirmed ? "you have changed it since you confirmed it" : "your changes are not confirmed yet"];
}

function outcomeOf(document: Listed, { review, answer }: Facts, status: Status, topics: Topic[]): Outcome | undefined {
  if (status === "failed") return "unreadable";
  if (review) return topics.length > 0 ? "filed" : "unfitting";
  return answer && (document.isMostlyUnread ? "unsure" : outcomeOfAnswer(answer));
}

export function rowOf({ document, label, hasNamesake, copies }: Registered, facts: Facts): Row {
  const { review, text, answer, isBeingRead } = facts;
  const status = statusOf(document, facts);
  const verdicts = review?.latest ?? (answer?.prediction && verdictsOf(answer));
  const notes = isBeingRead ? [] : [...remarksOn(document, facts, status), ...document.notes];
  const [topics, confidence] = verdicts ? [filed(verdicts), confidenceOf(verdicts)] : [[], undefined];
  const outcome = outcomeOf(document, facts, status, topics);
  return {
    document,
    label,
    hasNamesake,
    copies,
    review,
    text,
    answer,
    isBeingRead,
    status,
    verdicts,
    topics,
    outcome,
    folders: foldersOf(outcome, topics),
    confidence,
    notes,
  };
}

export function isCurrent(row: Row, { review, text, answer, isBeingRead }: Facts): boolean {
  return (
    row.review?.latest === review?.latest &&
    row.text === text &&
    row.answer === answer &&
    row.isBeingRead === isBeingRead
  );
}

export const canOpen = ({ text, review }: Row) => text !== undefined || review !== undefined;

/** The first of its true copies, unless it is that one. */
export const originalOf = ({ document, copies: [first] }: Row) => (first?.document === document ? undefined : first);
