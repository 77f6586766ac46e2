import type { Label } from "pandect";
import { TopicLine } from "../../parts/TopicLine.js";

interface Props {
  kind: "assigned" | "suggested";
  title: string;
  labels: Label[];
}

export function TopicList({ kind, title, labels }: Props) {
  if (labels.length === 0) return null;
  return (
    <div class={`topic-group ${kind}`}>
      <h3>{title}</h3>
      <ol aria-label={title}>
        {labels.map((label) => (
          <li key={label.id}>
            <TopicLine topic={label} score={label.score} />
          </li>
        ))}
      </ol>
    </div>
  );
}
