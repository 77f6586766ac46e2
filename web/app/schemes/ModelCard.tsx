import type { ModelInfo } from "pandect";
import { Panel } from "../components/Panel.js";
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
    <Panel title="About this model">
      <Figures figures={info.figures} />
      <dl class="facts" translate={false}>
        {rows.map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
