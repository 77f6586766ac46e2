import type { LabelFigures } from "pandect";
import { useState } from "preact/hooks";
import { Checkbox } from "../../../ui/fields.js";
import { count, counted, sentence } from "../../../ui/format.js";
import { pageOf, Pager } from "../../../ui/Pager.js";
import { Figures } from "../../parts/Figures.js";
import { Panel } from "../../parts/Panel.js";
import type { Result } from "../../training/taught-model.js";

const labelsToAPage = 12;

export function ResultPanel({ result }: { result: Result }) {
  const { figures, labels, notes, warnings } = result;
  const isMeasured = Object.keys(figures).length > 0;
  return (
    <Panel title="How well it does">
      <p>
        {isMeasured
          ? "Measured on your reviewed documents, each held out in turn. A range is a 95% interval. If they were chosen for being hard, a spot check says more."
          : "Nothing was measured here. A spot check under Documents tells you how many are right."}
      </p>
      <Figures measured={result} />
      {warnings.map((warning) => (
        <p key={warning} class="notice" translate={false}>
          {sentence(warning)}
        </p>
      ))}
      {isMeasured && <LabelTable labels={labels} />}
      {isMeasured && (
        <p class="hint">
          Precision is how often the model is right when it gives a label. Recall is how many of the label's documents
          it finds. F1 combines the two.
        </p>
      )}
      <details>
        <summary>What training chose</summary>
        <p class="hint">{notes.map(sentence).join(" ")}</p>
      </details>
    </Panel>
  );
}

function LabelTable({ labels }: { labels: LabelFigures[] }) {
  const [page, setPage] = useState(0);
  const [onlyNeedy, setOnlyNeedy] = useState(false);
  const needy = labels.filter((label) => label.needsMore);
  const shown = pageOf(onlyNeedy && needy.length > 0 ? needy : labels, labelsToAPage, page);

  return (
    <>
      {needy.length > 0 && (
        <Checkbox value={onlyNeedy} onChange={setOnlyNeedy}>
          Show only those that need more examples: {count(needy.length)} of {counted(labels.length, "label")}
        </Checkbox>
      )}
      <table class="label-figures" aria-label="Figures for each label">
        <thead>
          <tr>
            {["Label", "Examples", "Precision", "Recall", "F1"].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody translate={false}>
          {shown.items.map(({ id, name, documents, heldOut, precision, recall, f1, needsMore }) => (
            <tr key={id}>
              <th scope="row">
                {name} {needsMore && <span class="badge open">Needs more examples</span>}
              </th>
              <td>{count(documents)}</td>
              {[precision, recall, f1].map((figure, column) => (
                <td key={column}>{heldOut > 0 ? `${Math.round(figure)}%` : "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Pager shown={shown} turnTo={setPage} />
    </>
  );
}
