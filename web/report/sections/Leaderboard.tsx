import * as Plot from "@observablehq/plot";
import { blue, brass, grey } from "../charts/colours.js";
import { bars, namedRows, place, rowTip, valueAxis } from "../charts/rows.js";
import { isSingleLabel, type MainMetric, mainMetrics, metric, metricNames } from "../data.js";
import { comparesFeatures, rankedRuns, runName, study, validationName, winner } from "../data.js";
import { counted, figure, fileSize, flags, milliseconds, seconds } from "../format.js";
import { Chart, type Drawing } from "../parts/Chart.js";
import { Figure } from "../parts/Figure.js";
import { Key } from "../parts/Key.js";
import { usePicker } from "../parts/pickers.js";
import { type Column, numbers, Table } from "../parts/Table.js";
import type { Run } from "../study.js";

const colourOf = (run: Run) => (run === winner ? brass : blue);
const intervalOf = (run: Run, key: string) => run.intervals[key]?.map(figure).join("–");

const costs = [
  { title: "Training time", value: (run: Run) => run.training_seconds, format: seconds },
  { title: "Latency", value: (run: Run) => run.latency_ms, format: milliseconds },
  { title: "Model size", value: (run: Run) => run.model_bytes, format: fileSize },
];

const intervals =
  (key: MainMetric, withValidation: boolean): Drawing =>
  (width) => {
    const score = (run: Run) => metric(run, key);
    const runs = rankedRuns.toSorted((one, other) => (score(other) ?? 0) - (score(one) ?? 0));
    const end = (side: 0 | 1) => (run: Run) => run.intervals[key]?.[side] ?? score(run);
    const validation = (run: Run) => run.validation.mean;
    const tip = (run: Run) =>
      `${runName(run)}\nTest ${figure(score(run))} (${intervalOf(run, key) ?? "no interval"})\n` +
      `Validation ${validationName} ${figure(validation(run))}`;
    return {
      ...namedRows(runs.map(runName), width),
      marginRight: 48,
      x: { ...valueAxis(`${metricNames[key]} (%)`, width), nice: true, inset: 8 },
      color: { type: "identity" },
      marks: [
        Plot.ruleY(runs, { y: place, strokeOpacity: 0.06 }),
        Plot.ruleY(runs, { y: place, x1: end(0), x2: end(1), stroke: colourOf, strokeWidth: 5, strokeOpacity: 0.35 }),
        withValidation && Plot.dot(runs, { y: place, x: validation, symbol: "diamond2", r: 3.5, stroke: grey }),
        Plot.dot(runs, { y: place, x: score, r: 4.5, fill: colourOf }),
        Plot.text(runs, { y: place, text: (run: Run) => figure(score(run)), frameAnchor: "right", dx: 40 }),
        rowTip(runs, score, tip),
      ].filter((mark) => mark !== false),
    };
  };

const scoreColumn = (key: MainMetric): Column<Run> => ({
  title: metricNames[key],
  value: (run) => metric(run, key),
  cell: (run) => (
    <>
      {figure(metric(run, key))} <small>{intervalOf(run, key)}</small>
    </>
  ),
});

const endings = { early: "stopped early", epochs: "all that were asked for", minutes: "stopped by the cap" };

function settingsOf({ budget, features, settings }: Run): string {
  if (!budget) return flags(comparesFeatures ? settings : { weighting: features, ...settings });
  const levels = budget.ended.map(
    (ending, level) => `${counted(budget.epochs[level] ?? 0, "epoch")}, ${endings[ending]}`,
  );
  const cap = budget.minutes === null ? "" : `Cap of ${counted(budget.minutes, "minute")}: `;
  return `${flags(settings)} ${cap}${levels.join("; then ")}`.trim();
}

const nameCell = (run: Run) => (
  <>
    <span class="run">{runName(run)}</span> {run === winner && <span class="badge">Winner</span>}
    <span class="hint">{settingsOf(run)}</span>
  </>
);

function Scores() {
  const [key = mainMetrics[0], menu] = usePicker("Score", mainMetrics, (key) => metricNames[key]);
  // Only then do validation and test measure the same thing.
  const withValidation = isSingleLabel && key === "accuracy";
  return (
    <Figure
      title="Test scores"
      about="Each dot is a run's score on the test documents. Its bar is the 95% bootstrap interval: how far the score might move on other documents of the same kind."
      controls={menu}
    >
      <Key
        entries={[
          ["●", brass, "The winner on validation"],
          ...(study.runs.length > 1 ? [["●", blue, "Other runs"] as const] : []),
          ...(withValidation ? [["◇", grey, "Validation"] as const] : []),
        ]}
      />
      <Chart title={`${metricNames[key]} of each run`} draw={intervals(key, withValidation)} />
    </Figure>
  );
}

export const Leaderboard = () => (
  <>
    <Scores />
    <Figure
      title="All runs"
      about={`In order of validation ${validationName}. The other scores are percentages on test, with their 95% intervals.${
        isSingleLabel
          ? ""
          : " RP@5 is the share of the right labels, up to five, that are among the first five. Accuracy needs every label right."
      }`}
    >
      <Table<Run>
        title="All runs"
        rows={rankedRuns}
        columns={[
          { title: "Run", cell: nameCell },
          numbers("Validation", (run) => run.validation.mean, figure),
          ...mainMetrics.map(scoreColumn),
          ...costs.map(({ title, value, format }) => numbers(title, value, format)),
        ]}
      />
    </Figure>
    {study.runs.length > 1 && (
      <Figure
        title="Costs"
        about={`Training time is for the final model, on ${counted(study.threads, "thread")}, without the validation and the search. Latency is the median time from one text to its labels, on one thread.`}
      >
        <div class="columns narrow">
          {costs.map(({ title, value, format }) => {
            const rows = rankedRuns.map((run) => ({ name: runName(run), value: value(run), colour: colourOf(run) }));
            return <Chart key={title} headed title={title} draw={bars(rows, format)} />;
          })}
        </div>
      </Figure>
    )}
  </>
);
