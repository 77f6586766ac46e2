import type { ModelInfo, NeuralInfo } from "pandect";
import { count, counted } from "../../../ui/format.js";
import { Figures } from "../../parts/Figures.js";
import { Panel } from "../../parts/Panel.js";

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
    ["Scheme id", info.scheme_id],
    ["Topics", `${count(info.documents < info.labels ? info.labels : info.trained_labels)}, ${assignments[info.task]}`],
    ["Learned from", `${counted(info.documents, "labelled document")}, by the method “${info.method}”`],
    ["And from", info.unlabelled && counted(info.unlabelled, "unlabelled document")],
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
