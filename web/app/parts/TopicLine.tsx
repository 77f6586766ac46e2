import type { PlacedTopic } from "pandect";
import { percent } from "../../ui/format.js";
import { pathOf } from "../models/topic-search.js";
import { useVisit } from "../visit/context.js";

/** A topic's name, its place in the hierarchy, and the model's confidence in it. */
export function TopicLine({ topic, score }: { topic: PlacedTopic; score?: number }) {
  const shown = useVisit().taxonomy.placed(topic);
  return (
    // A page translator would send the document's topics to its own server.
    <span class="topic" translate={false}>
      <span class="name">{shown.name}</span> <span class="score">{score !== undefined && percent(score)}</span>{" "}
      <span class="path">{pathOf(shown)}</span>
      {score !== undefined && <progress value={score} aria-hidden="true" />}
    </span>
  );
}
