import type { Evidence } from "pandect";
import { toneOf, type Mark } from "./marks.js";

const meanings: Record<"weight" | "attention", Record<Mark["tone"], string>> = {
  weight: { strong: "Strongly for", weak: "For", against: "Against" },
  attention: { strong: "Much attention", weak: "Some attention", against: "" },
};

/** What each of the colours in use means. */
export function Legend({ evidence }: { evidence: Evidence[] }) {
  const used = new Set<string>(evidence.map((word) => toneOf(word, evidence)));
  const shown = Object.entries(meanings[evidence[0]?.kind ?? "weight"]).filter(([tone]) => used.has(tone));
  return (
    <ul class="legend" aria-label="What the colours mean">
      {shown.map(([tone, meaning]) => (
        <li key={tone}>
          <span class={tone} /> {meaning}
        </li>
      ))}
    </ul>
  );
}
