import type { ModelInfo } from "pandect";
import { count, counted } from "../format.js";
import { Figures } from "./Figures.js";

const assignments = {
  "single-label": "one to a document",
  "multi-label": "several to a document",
  chain: "one path through the hierarchy to a document",
};

export function ModelCard({ info }: { info: ModelInfo }) {
  const rows = [
    ["Model", info.title],
    ["Topics", `${count(info.trained_labels)}, ${assignments[info.task]}`],
    ["Learned from", `${counted(info.documents, "labelled document")}, by the method “${info.method}”`],
    ["Measured on", info.measured_on],
    ["Notes", info.notes],
    ["Credit", info.credit],
  ].filter(([, value]) => value);
  return (
    <section class="panel" aria-labelledby="card-heading">
      <div class="panel-head">
        <h2 id="card-heading">About this model</h2>
      </div>
      <div class="panel-body">
        <Figures figures={info.figures} />
        <dl class="facts" translate={false}>
          {rows.map(([term, value]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
    </section>
  );
}
