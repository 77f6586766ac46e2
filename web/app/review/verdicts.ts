import type { ModelInfo, Topic } from "pandect";
import type { Verdicts } from "../storage/format.js";

export const has = (topics: Topic[] | undefined, { id }: Topic) => topics?.some((topic) => topic.id === id) ?? false;

const without = (topics: Topic[], others: Topic[]) => topics.filter((topic) => !has(others, topic));
const bare = (topics: Topic[]) => topics.map(({ id, name }) => ({ id, name }));
const joined = (topics: Topic[], others: Topic[]) => [...topics, ...bare(without(others, topics))];

export const undecided = (proposed: Topic[]): Verdicts => ({ proposed: bare(proposed), accepted: [], rejected: [] });

/** The topics that the document is filed under: the model's, less those rejected, plus those accepted. */
export const filed = ({ proposed, accepted, rejected }: Verdicts) => joined(without(proposed, rejected), accepted);

function decide(verdicts: Verdicts, accepted: Topic[], rejected: Topic[]): Verdicts {
  return {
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

/** Takes back the verdict on one topic. With the last one goes the review itself. */
export function withdraw(verdicts: Verdicts, topic: Topic): Verdicts | undefined {
  const accepted = without(verdicts.accepted, [topic]);
  const rejected = without(verdicts.rejected, [topic]);
  return accepted.length + rejected.length > 0 ? { proposed: verdicts.proposed, accepted, rejected } : undefined;
}

export const confirm = (verdicts: Verdicts) => decide(verdicts, filed(verdicts), []);
