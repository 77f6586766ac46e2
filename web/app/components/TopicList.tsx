import type { Label } from "pandect";
import { percent } from "../format.js";

interface Props {
  kind: "assigned" | "suggested";
  title: string;
  labels: Label[];
}

export function TopicList({ kind, title, labels }: Props) {
  if (labels.length === 0) return null;
  return (
    <div class={kind}>
      <h3>{title}</h3>
      <ol aria-label={title}>
        {labels.map(({ id, name, score, path = [] }) => (
          // A page translator would send the document's topics to its own server.
          <li key={id} class="topic" translate={false}>
            <span class="name">{name}</span>
            <span class="score">{percent(score)}</span>
            <span class="path">{path.map((ancestor) => ancestor.name).join(" › ")}</span>
            <progress value={score} aria-hidden="true" />
          </li>
        ))}
      </ol>
    </div>
  );
}
