import type { Measured } from "pandect";

const wording = new Map([
  ["accuracy", ["Accuracy", "documents filed exactly right"]],
  ["rp@5", ["RP@5", "right topics found in the first five"]],
  ["micro_f1", ["Micro-F1", "agreement over all assignments"]],
  ["macro_f1", ["Macro-F1", "agreement, averaged over topics"]],
  ["ece", ["Calibration error", "how far confidence is off; lower is better"]],
]);

/** A model's figures, with words for a reader who is not a statistician. */
export function Figures({ measured: { figures, intervals, baselines } }: { measured: Measured }) {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([key, value]) => {
        const [name, meaning] = wording.get(key) ?? [key];
        const [interval, baseline] = [intervals[key], baselines[key]];
        return (
          <div key={key}>
            <dt>{name}</dt>
            <dd class="value">{value.toFixed(1)}%</dd>
            {meaning && <dd class="hint">{meaning}</dd>}
            {interval && <dd class="context">Probably {interval.map((end) => `${Math.round(end)}%`).join(" to ")}</dd>}
            {baseline !== undefined && <dd class="context">The commonest topic alone gets {Math.round(baseline)}%</dd>}
          </div>
        );
      })}
    </dl>
  );
}
