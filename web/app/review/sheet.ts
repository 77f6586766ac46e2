import type { PlacedTopic, Prediction, Topic } from "pandect";
import type { Row } from "../batch/rows.js";
import { classifier } from "../schemes/schemes.js";
import { placed, taxonomy } from "../schemes/taxonomy.js";
import type { Verdicts } from "../storage/format.js";
import { record, reviews } from "./reviews.js";
import { accept, confirm, filed, has, reject, undecided, withdraw, type Rules } from "./verdicts.js";

export const groupTitles = { added: "Added by you", assigned: "Assigned", suggested: "Suggestions" };

export interface Line extends Topic {
  group: keyof typeof groupTitles;
  score?: number;
  verdict?: "accepted" | "rejected";
}

/** A topic's group never depends on its verdict, so lines do not move under the user's hands. */
function linesOf({ proposed, accepted, rejected }: Verdicts, prediction: Prediction | undefined): Line[] {
  const labels = prediction?.labels ?? [];
  const suggested = labels.filter((label) => !has(proposed, label));
  const added = accepted.filter((topic) => !has(proposed, topic) && !has(labels, topic));
  const lines = (group: Line["group"], topics: Topic[]) =>
    topics.map((topic): Line => {
      const verdict = has(accepted, topic) ? "accepted" : has(rejected, topic) ? "rejected" : undefined;
      const { id, name } = topic;
      return { id, name, group, verdict, score: labels.find((label) => label.id === id)?.score };
    });
  return [...lines("added", added), ...lines("assigned", proposed), ...lines("suggested", suggested)];
}

/** One document's topics, and what the user can do with them. */
export function sheetOf({ name, table, fingerprint = "", review }: Row, prediction: Prediction | undefined) {
  const verdicts = review ?? undecided(prediction?.labels.filter((label) => label.assigned) ?? []);
  const rules: Rules = {
    task: classifier.value?.info.task ?? "multi-label",
    ancestors: (topic) => placed(topic).path ?? [],
  };
  const save = (changed: Verdicts | undefined) => {
    record({ name, table, fingerprint }, changed);
  };
  return {
    prediction,
    isReviewed: Boolean(review),
    /** Until the model has answered, a verdict would record that it assigned nothing. */
    isReady: Boolean(review ?? prediction),
    lines: linesOf(verdicts, prediction),
    filed: filed(verdicts),
    add: (topic: Topic) => {
      save(accept(verdicts, topic, rules));
    },
    /** Giving a verdict twice takes it back. */
    toggle: (line: Line, verdict: NonNullable<Line["verdict"]>) => {
      if (line.verdict === verdict) save(withdraw(verdicts, line));
      else save((verdict === "accepted" ? accept : reject)(verdicts, line, rules));
    },
    confirm: () => {
      save(confirm(verdicts));
    },
    undo: () => {
      save(undefined);
    },
  };
}

export type Sheet = ReturnType<typeof sheetOf>;

/** The scheme's topics, and those that the user has made up for other documents. */
export function topicsToAdd(): PlacedTopic[] {
  const accepted = [...reviews.value.values()].flatMap((review) => review.accepted);
  const own = new Map(accepted.filter(({ id }) => !taxonomy.value.has(id)).map((topic) => [topic.id, topic]));
  return [...own.values(), ...taxonomy.value.values()];
}
