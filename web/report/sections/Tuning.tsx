import * as Plot from "@observablehq/plot";
import { blue, brass } from "../charts/colours.js";
import { valueAxis } from "../charts/rows.js";
import { rankedRuns, runName, validationName } from "../data.js";
import { figure, sentence, significant } from "../format.js";
import { Chart, type Drawing } from "../parts/Chart.js";
import { Figure } from "../parts/Figure.js";
import { Key } from "../parts/Key.js";
import { Table } from "../parts/Table.js";
import type { Run } from "../study.js";
import { Search, searched } from "./Search.js";

/** A value at each of the steps 1, 2, … */
interface Curve {
  name: string;
  values: number[];
  /** The same on the validation documents. */
  validation?: number[];
}

interface Kind {
  title: string;
  about: string;
  step: string;
  value: string;
  format: (value: number) => string;
  curves: Curve[];
  /** Whether the curves can share an axis. If not, each starts at 0. */
  comparable: boolean;
}

type Pick = (run: Run) => number[] | undefined;

const curvesOf = (pick: Pick, pickValidation?: Pick): Curve[] =>
  rankedRuns
    .map((run) => ({ name: runName(run), values: pick(run) ?? [], validation: pickValidation?.(run) }))
    .filter(({ values }) => values.length > 0);

const validation = sentence(validationName).slice(0, -1);

const everyKind: Kind[] = [
  {
    title: `${validation} against k`,
    about:
      "Each training document is classified by its k nearest neighbours among the others. A small k follows noise, and a large one favours the common labels.",
    step: "k",
    value: `${validation} (%)`,
    format: figure,
    curves: curvesOf((run) => run.accuracy_by_k),
    comparable: true,
  },
  {
    title: "Loss curves",
    about:
      "The loss on the training documents as training goes on. A curve that is still falling at its end had more to learn. Each method has its own loss, so compare shapes, not heights. A network keeps the weights of its best epoch on validation, and AttentionXML's levels follow one another.",
    step: "Epoch or iteration",
    value: "Loss",
    format: significant,
    curves: curvesOf(
      (run) => run.losses,
      (run) => run.dev_losses,
    ),
    comparable: false,
  },
];
const kinds = everyKind.filter(({ curves }) => curves.length > 0);

export const showsTuning = kinds.length + searched.length > 0;

const line =
  (kind: Kind, { values, validation = [] }: Curve): Drawing =>
  (width) => {
    const point = { x: (_: number, index: number) => index + 1, y: Plot.identity };
    const range = kind.comparable ? kind.curves.flatMap((curve) => curve.values) : [0, ...values, ...validation];
    const title = (value: number, index: number) =>
      `${kind.step} ${index + 1}: ${kind.format(value)}` +
      (validation[index] === undefined ? "" : `\nOn validation: ${kind.format(validation[index])}`);
    return {
      height: 230,
      marginLeft: 60,
      marginBottom: 38,
      x: {
        ...valueAxis(kind.step, width),
        ticks: Math.min(values.length - 1, 6) || [1],
        tickFormat: "d",
        grid: false,
        inset: 6,
      },
      y: { ...valueAxis(kind.value, 650), domain: [Math.min(...range), Math.max(...range)], nice: 5 },
      marks: [
        Plot.line(validation, { ...point, stroke: brass, strokeDasharray: "4 3" }),
        Plot.dot(validation.length === 1 ? validation : [], { ...point, r: 2.2, fill: brass }),
        Plot.line(values, { ...point, stroke: blue }),
        Plot.dot(values.length <= 50 ? values : [], { ...point, r: 2.2, fill: blue }),
        Plot.tip(values, Plot.pointerX({ ...point, title })),
      ],
    };
  };

function Curves({ kind }: { kind: Kind }) {
  const steps = Array.from(
    { length: Math.max(...kind.curves.map(({ values }) => values.length)) },
    (_, index) => index,
  );
  const series = kind.curves.flatMap((curve) =>
    curve.validation ? [curve, { name: `${curve.name}, validation`, values: curve.validation }] : [curve],
  );
  const columns = series.map(({ name, values }) => ({
    title: name,
    value: (index: number) => values[index] ?? null,
    cell: (index: number) => (values[index] === undefined ? "" : kind.format(values[index])),
  }));
  return (
    <Figure
      title={kind.title}
      about={kind.about}
      table={
        <Table
          title={kind.title}
          rows={steps}
          columns={[{ title: kind.step, cell: (index) => index + 1 }, ...columns]}
        />
      }
    >
      {series.length > kind.curves.length && (
        <Key
          entries={[
            ["―", blue, "Training"],
            ["╌", brass, "Validation"],
          ]}
        />
      )}
      <div class="columns">
        {kind.curves.map((curve) => (
          <Chart key={curve.name} headed title={curve.name} draw={line(kind, curve)} />
        ))}
      </div>
    </Figure>
  );
}

export const Tuning = () => (
  <>
    {kinds.map((kind) => (
      <Curves key={kind.title} kind={kind} />
    ))}
    <Search />
  </>
);
