import type { ModelInfo, NeuralInfo } from "pandect";
import { Panel } from "../components/Panel.js";
import { count, counted } from "../format.js";
import { Figures } from "./Figures.js";

const assignments = {
  "single-label": "one to a document",
  "multi-label": "several to a document",
  chain: "one path through the hierarchy to a document",
};

function reach({ reads, most_windows: rows, window_pieces: length }: NeuralInfo): string {
  if (reads === "sentences") return counted(rows, "sentence");
  return `${count(rows * length)} ${reads ?? "words and parts of words"}`;
}

export function ModelCard({ title, info }: { title: string; info: ModelInfo }) {
  const { neural } = info;
  const rows = [
    ["Model", info.title],
    ["Topics", `${count(info.trained_labels)}, ${assignments[info.task]}`],
    ["Learned from", `${counted(info.documents, "labelled document")}, by the method “${info.method}”`],
    ["Started from", neural?.checkpoint],
    ["Reads", neural && `up to ${reach(neural)} of a text`],
    ["Measured on", info.measured_on],
    ["Notes", info.notes],
    ["Credit", info.credit],
  ].filter(([, value]) => value);
  return (
    <Panel title={title}>
      <Figures measured={info} />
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
