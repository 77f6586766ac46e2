import type { PlacedTopic } from "pandect";
import { plain, searcher } from "../../ui/search.js";

export interface TopicOption extends PlacedTopic {
  remark?: string;
  /** Its name as the model has it, where it is shown in another language. */
  original?: string;
}

export const pathOf = ({ path = [] }: PlacedTopic) => path.map((ancestor) => ancestor.name).join(" › ");

const optionsShown = 30;

const tidy = (typed: string) => typed.trim().replace(/\s+/g, " ");

/**
 * Prepares topics for a search as the user types. With `allowNew`, a name that no topic has is offered as a new one.
 * That comes before the topics that are found only by their id or their place, so that Enter does not choose those.
 */
export function topicSearch(topics: TopicOption[], allowNew = false): (typed: string) => TopicOption[] {
  const namesOf = ({ name, original = name }: TopicOption) => [name, original].map((one) => plain(tidy(one)));
  const search = searcher(topics, (topic) => ({
    name: topic.name,
    more: `${topic.original ?? ""} ${topic.id} ${pathOf(topic)}`,
  }));
  return (typed) => {
    const name = tidy(typed);
    const [wanted, words] = [plain(name), plain(name).split(" ")];
    const {
      named = [],
      alike = [],
      others = [],
    } = Object.groupBy(search(name), (topic) => {
      const names = namesOf(topic);
      if (names.includes(wanted)) return "named";
      return names.some((one) => words.every((word) => one.includes(word))) ? "alike" : "others";
    });
    const fresh = allowNew && name && named.length === 0 ? [newTopic(name, topics)] : [];
    return [...[...named, ...alike].slice(0, optionsShown), ...fresh, ...others.slice(0, optionsShown)];
  };
}

/** Its name serves as its id, unless that is another topic's id. */
function newTopic(name: string, topics: PlacedTopic[]): TopicOption {
  let id = name;
  while (topics.some((topic) => topic.id === id)) id += " (added)";
  return { id, name, remark: "New topic" };
}
