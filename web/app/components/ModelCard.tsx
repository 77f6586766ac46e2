import type { ModelInfo } from "pandect";
import { count } from "../format.js";

const figureNames = new Map([
  ["accuracy", "accuracy"],
  ["rp@5", "RP@5"],
  ["micro_f1", "micro-F1"],
  ["macro_f1", "macro-F1"],
  ["ece", "calibration error"],
]);

function measurements({ figures, measured_on }: ModelInfo): string {
  const listed = Object.entries(figures).map(
    ([name, value]) => `${figureNames.get(name) ?? name} ${value.toFixed(1)}%`,
  );
  return listed.length > 0 ? `On ${measured_on}: ${listed.join(", ")}` : "";
}

export function ModelCard({ info }: { info: ModelInfo }) {
  const assigns = info.task === "single-label" ? "one to a document" : "several to a document";
  const rows = [
    ["Model", info.title],
    ["Topics", `${count(info.trained_labels)}, ${assigns}`],
    ["Learned from", `${count(info.documents)} labelled documents, by the method “${info.method}”`],
    ["Measured", measurements(info)],
    ["Notes", info.notes],
    ["Credit", info.credit],
  ];
  return (
    <section class="card" aria-labelledby="card-heading">
      <h2 id="card-heading">About this model</h2>
      <dl>
        {rows
          .filter(([, value]) => value)
          .map(([term, value]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}
