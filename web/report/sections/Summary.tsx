import {
  fullRunName,
  isSingleLabel,
  labels,
  mainMetrics,
  metric,
  metricNames,
  runName,
  study,
  validationName,
  winner,
  type MainMetric,
} from "../data.js";
import { count, counted, figure, fileSize, milliseconds, shellWord } from "../format.js";

const { documents, overlap, split, baselines } = study.corpus;

const tasks = {
  "single-label": "Each document has one label.",
  "multi-label": "A document may have several labels.",
  chain: "Each document has one chain of labels, down a hierarchy.",
};

const headlines = mainMetrics.slice(0, 2);

/** What the winner's figures must be read beside. */
function Comparison({ lead, figures = {} }: { lead: string; figures?: Partial<Record<MainMetric, number | null>> }) {
  const named = headlines.flatMap((name) => {
    const value = figures[name];
    return typeof value === "number" ? `${figure(value)} for ${metricNames[name]}` : [];
  });
  return <>{named.length > 0 && `${lead} ${named.join(" and ")}. `}</>;
}

function Winner() {
  const tiles = headlines.map((key) => {
    const interval = winner.intervals[key]?.map(figure).join(" to ");
    return [`${metricNames[key]} on test`, figure(metric(winner, key)), interval && `95%: ${interval}`];
  });
  tiles.push(["Model", fileSize(winner.model_bytes), `${milliseconds(winner.latency_ms)} a text`]);
  const rivals = study.runs.length > 1 ? `The best of ${study.runs.length} runs` : "The only run";
  return (
    <div class="card winner">
      <h3>The winner: {runName(winner)}</h3>
      <p>
        {rivals}, with a validation {validationName} of {figure(winner.validation.mean)}. Test scores had no part in the
        choice.
      </p>
      <dl class="tiles">
        {tiles.map(([name, value, note]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class="value">{value}</dd>
            <dd class="hint">{note}</dd>
          </div>
        ))}
      </dl>
      <p>
        <Comparison lead="Always answering the commonest label gets" figures={baselines} />
        <Comparison lead="On the test documents that are not copies, the winner gets" figures={winner.without_copies} />
      </p>
      <p>To publish it as a page that classifies in the browser, run this in the report's folder:</p>
      <pre>pandect site --model {shellWord(winner.model)} --out site</pre>
    </div>
  );
}

function Protocol() {
  const dev = documents.dev > 0 ? `, ${count(documents.dev)} dev` : "";
  const validated =
    study.folds > 0
      ? `by ${study.folds}-fold cross-validation of the training documents, with the vocabulary fitted inside each fold`
      : "on the dev documents";
  return (
    <dl class="card facts">
      <dt>Corpus</dt>
      <dd>
        {count(documents.training)} training{dev} and {counted(documents.test, "test document")}, with{" "}
        {counted(labels.length, "label")}. {tasks[study.task]}
      </dd>
      <dt>Protocol</dt>
      <dd>
        {split && "The study set the test documents aside itself, by a stratified split. "}
        Runs were validated {validated}.
        {study.folds > 0 &&
          study.runs.some((run) => run.budget) &&
          (dev
            ? " Networks were validated on dev."
            : " Networks were validated on the first fold, and never learned from it.")}
        {!isSingleLabel && " R-precision is the share of a document's n labels that are among the model's best n."}
      </dd>
      <dt>Overlap</dt>
      <dd>
        {overlap === 0
          ? "No test document is a copy or a draft of a training or dev document."
          : `${count(overlap)} of the test documents ${overlap === 1 ? "is a copy or a draft" : "are copies or drafts"} of a training or dev document, which can flatter the test figures.`}
      </dd>
      <dt>Privacy</dt>
      <dd>This file holds excerpts, ids and words of the documents. Share it only with those who may read them.</dd>
      <dt>Command</dt>
      <dd>
        <code>{study.command}</code>
      </dd>
    </dl>
  );
}

function Cautions({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <div class="card caution">
      <h3>{title}</h3>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

export const Summary = () => (
  <>
    <div class="columns">
      <Winner />
      <Protocol />
    </div>
    <Cautions
      title="Runs that gave no result"
      lines={study.failures.map((run) => `${fullRunName(run)}: ${run.cause}`)}
    />
    <Cautions title="Warnings" lines={study.warnings} />
  </>
);
