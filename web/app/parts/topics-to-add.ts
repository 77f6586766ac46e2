import type { TopicOption } from "../models/topic-search.js";
import type { Visit } from "../visit/visit.js";

/** The scheme's topics, and those that the user has made up. */
export function topicsToAdd({ workspace, model, taxonomy }: Visit): TopicOption[] {
  const [topics, original] = [taxonomy.topics.value, taxonomy.original.value];
  const reviews = [...workspace.reviews.under(model.scheme.value).values()];
  const own = reviews.flatMap(({ latest }) => latest.accepted).filter(({ id }) => !topics.has(id));
  const ofScheme = Array.from(topics.values(), (topic) => ({ ...topic, original: original.get(topic.id)?.name }));
  return [...new Map(own.map((topic) => [topic.id, topic])).values(), ...ofScheme];
}
