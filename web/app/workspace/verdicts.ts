import type { ModelInfo, Topic } from "pandect";
import type { Review } from "./format.js";

export type Verdicts = Pick<Review, "model" | "proposed" | "accepted" | "rejected">;

export const has = (topics: Topic[] | undefined, { id }: Topic) => topics?.some((topic) => topic.id === id) ?? false;

const without = (topics: Topic[], others: Topic[]) => topics.filter((topic) => !has(others, topic));
const joined = (topics: Topic[], others: Topic[]) => [...topics, ...without(others, topics).map(bare)];

export const bare = ({ id, name }: Topic): Topic => ({ id, name });

export const areSame = (a: Topic[], b: Topic[]) => a.length === b.length && without(a, b).length === 0;

export function undecided(model: string, assigned: Review["proposed"]): Verdicts {
  return { model, proposed: assigned.map(({ id, name, score }) => ({ id, name, score })), accepted: [], rejected: [] };
}

/** The topics that the document is filed under: the model's, less those rejected, plus those accepted. */
export const filed = ({ proposed, accepted, rejected }: Verdicts) => joined(without(proposed, rejected), accepted);

/** The model's mean score for the topics that the document is filed under, if it assigned them all. */
export function confidenceOf(verdicts: Verdicts): number | undefined {
  const scores = filed(verdicts).map(({ id }) => verdicts.proposed.find((topic) => topic.id === id)?.score);
  return scores.every((score) => score !== undefined)
    ? scores.reduce((mean, score) => mean + score / scores.length, 0)
    : undefined;
}

function decide(verdicts: Verdicts, accepted: Topic[], rejected: Topic[]): Verdicts {
  return {
    model: verdicts.model,
    proposed: verdicts.proposed,
    accepted: joined(without(verdicts.accepted, rejected), accepted),
    rejected: joined(without(verdicts.rejected, accepted), rejected),
  };
}

/** What a scheme allows a document to have, and where a topic stands in it. */
export interface Rules {
  task: ModelInfo["task"];
  ancestors: (topic: Topic) => Topic[];
}

/** Where a document has one topic, or one path down a hierarchy, the accepted topic displaces the others. */
export function accept(verdicts: Verdicts, topic: Topic, { task, ancestors }: Rules): Verdicts {
  if (task === "multi-label") return decide(verdicts, [topic], []);
  const chain = task === "chain";
  const accepted = chain ? [...ancestors(topic), topic] : [topic];
  const displaced = without(filed(verdicts), accepted).filter((other) => !(chain && has(ancestors(other), topic)));
  return decide(verdicts, accepted, displaced);
}

/** On a path down a hierarchy, what lies under a rejected topic goes with it. */
export function reject(verdicts: Verdicts, topic: Topic, { task, ancestors }: Rules): Verdicts {
  const under = task === "chain" ? filed(verdicts).filter((other) => has(ancestors(other), topic)) : [];
  return decide(verdicts, [], [topic, ...under]);
}

export const acceptAll = (verdicts: Verdicts) => decide(verdicts, filed(verdicts), []);

/** Files the document under these topics, and no others. */
export const only = (verdicts: Verdicts, topics: Topic[]) => decide(verdicts, topics, without(filed(verdicts), topics));
