import type { LabelledPassage, Topic } from "pandect";
import { has } from "../workspace/verdicts.js";
import type { Row } from "./rows.js";

/** A model of passages gives these. A kind that the user has rejected is left out. */
export function clausesOf({ answer, topics }: Row): LabelledPassage[] | undefined {
  return answer?.prediction?.passages
    ?.map((passage) => ({ ...passage, labels: passage.labels.filter((label) => has(topics, label)) }))
    .filter(({ labels }) => labels.length > 0);
}

/** The likeliest first. */
export function passagesOn(clauses: LabelledPassage[], kind: Topic): LabelledPassage[] {
  const scoreOf = ({ labels }: LabelledPassage) => labels.find(({ id }) => id === kind.id)?.score ?? -1;
  return clauses.filter((clause) => scoreOf(clause) >= 0).sort((a, b) => scoreOf(b) - scoreOf(a));
}
