import type { Topic } from "pandect";
import { verdictsOf, type Row } from "../../filing/rows.js";
import type { Answer } from "../../models/answering.js";
import type { Visit } from "../../visit/visit.js";
import { accept, filed, has, only, reject, undecided, type Rules, type Verdicts } from "../../workspace/verdicts.js";

export const groupTitles = { added: "Added by you", assigned: "Assigned", suggested: "Suggestions" };

export type Verdict = "accepted" | "rejected";

export interface Line extends Topic {
  group: keyof typeof groupTitles;
  score?: number;
  verdict?: Verdict;
}

/** A topic's place never depends on its verdict, so lines do not move under the user's hands. */
function linesOf({ proposed, accepted, rejected }: Verdicts, prediction: Answer["prediction"]): Line[] {
  const labels = prediction?.labels ?? [];
  const suggested = labels.filter((label) => !has(proposed, label));
  const added = [...accepted, ...rejected]
    .filter((topic) => !has(proposed, topic) && !has(labels, topic))
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
  const lines = (group: Line["group"], topics: (Topic & { score?: number })[]) =>
    topics.map((topic): Line => {
      const verdict = has(accepted, topic) ? "accepted" : has(rejected, topic) ? "rejected" : undefined;
      const { id, name, score = labels.find((label) => label.id === id)?.score } = topic;
      return { id, name, group, verdict, score };
    });
  return [...lines("added", added), ...lines("assigned", proposed), ...lines("suggested", suggested)];
}

/** One document's topics, and what the user can do with them. `answer` is the chosen model's, once it has come. */
export function sheetOf({ workspace, model, taxonomy }: Visit, row: Row, answer: Answer | undefined) {
  const { reviews } = workspace;
  const [scheme, task] = [taxonomy.scheme.value, model.task.value];
  const verdicts = row.review?.latest ?? (answer ? verdictsOf(answer) : undecided("", []));
  // Until the model has answered, a verdict would record that it assigned nothing.
  const isReady = scheme && task && (row.review ?? answer);
  const subject = isReady && { scheme, document: row.document, copies: row.copies.map(({ document }) => document) };
  const rules: Rules = { task: task ?? "multi-label", ancestors: (topic) => taxonomy.placed(topic).path ?? [] };
  const act = (action: "discardChanges" | "withdraw") => () => {
    if (subject) reviews[action](subject);
  };
  return {
    answer,
    review: row.review,
    isReady: Boolean(subject),
    lines: linesOf(verdicts, answer?.prediction),
    filed: filed(verdicts),
    /** Giving a verdict again changes nothing. */
    judge(topic: Topic, verdict: Verdict) {
      const [decide, doing] = verdict === "accepted" ? [accept, "accepting"] : [reject, "rejecting"];
      if (subject) reviews.judge(subject, decide(verdicts, topic, rules), `${doing} ${taxonomy.placed(topic).name}`);
    },
    confirm() {
      if (subject) reviews.confirm(subject, verdicts);
    },
    confirmNone() {
      if (subject) reviews.confirm(subject, only(verdicts, []));
    },
    discardChanges: act("discardChanges"),
    withdraw: act("withdraw"),
  };
}

export type Sheet = ReturnType<typeof sheetOf>;
