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
      {info.by_label && <ByKind kinds={info.by_label} />}
    </Panel>
  );
}

function ByKind({ kinds }: { kinds: NonNullable<ModelInfo["by_label"]> }) {
  return (
    <table class="by-kind">
      <caption>Each kind, on documents that the model had not seen</caption>
      <thead>
        <tr>
          <th scope="col">Kind</th>
          <th scope="col">Documents</th>
          <th scope="col">Found (recall)</th>
          <th scope="col">Right (precision)</th>
        </tr>
      </thead>
      <tbody translate={false}>
        {kinds.map(({ id, name, documents, recall, precision }) => (
          <tr key={id}>
            <th scope="row">{name}</th>
            <td>{count(documents)}</td>
            <td>{documents > 0 ? `${Math.round(recall)}%` : "not measured"}</td>
            <td>{recall > 0 ? `${Math.round(precision)}%` : "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
