import * as Plot from "@observablehq/plot";
import { useState } from "preact/hooks";
import { Choice } from "../../ui/fields.js";
import { grey, series, seriesColours } from "../charts/colours.js";
import { brief, tipText } from "../charts/text.js";
import { labelAt, nameOf, namesOf, study } from "../data.js";
import { count, counted, significant } from "../format.js";
import { Chart, type Drawing } from "../parts/Chart.js";
import { Figure } from "../parts/Figure.js";
import { Table } from "../parts/Table.js";

const { points, singular_values } = study.corpus.map;
type Point = (typeof points)[number];

/** The label that gives a document its colour: its highest, and of those the commonest. */
const leading = (point: Point) =>
  point.labels.toSorted((one, other) => labelAt(one).level - labelAt(other).level || one - other)[0];

/** The labels with a colour and shape of their own. More could not be told apart. */
const marked = [...Map.groupBy(points, leading)]
  .sort(([, one], [, other]) => other.length - one.length)
  .flatMap(([label]) => label ?? [])
  .slice(0, 2 * seriesColours)
  .sort((one, other) => one - other);

const present = [...new Set(points.flatMap((point) => point.labels))].sort((one, other) => one - other);

/** Discs go once through the colours, and crosses a second time. */
function lookOf(label: number | undefined, otherwise = grey) {
  const index = label === undefined ? -1 : marked.indexOf(label);
  return { colour: index < 0 ? otherwise : series(index), crossed: index >= seriesColours };
}

const pointsUnder = (label?: number) =>
  label === undefined ? points : points.filter((point) => point.labels.includes(label));

const scatter =
  (highlighted?: number): Drawing =>
  (width) => {
    const shown = pointsUnder(highlighted);
    const isWhole = highlighted === undefined;
    const look = (point: Point) => (isWhole ? lookOf(leading(point)) : lookOf(highlighted, "currentColor"));
    const colour = (point: Point) => look(point).colour;
    const discs = shown.filter((point) => !look(point).crossed);
    const crosses = shown.filter((point) => look(point).crossed);
    const title = (point: Point) => `${brief(namesOf(point.labels))}\n${brief(point.id)}\n${point.text}`;
    const r = shown.length > 1000 ? 2.5 : 3.5;
    const position = { x: "x", y: "y" };
    return {
      height: Math.min(680, width),
      margin: 12,
      axis: null,
      color: { type: "identity" },
      marks: [
        Plot.dot(isWhole ? [] : points, { ...position, r: 2, fill: grey, fillOpacity: 0.22 }),
        Plot.dot(discs, { ...position, r, fill: colour, fillOpacity: 0.8 }),
        Plot.dot(crosses, { ...position, r: r + 1, stroke: colour, symbol: "times" }),
        Plot.dot(shown, Plot.pointer({ ...position, r: 7, stroke: "currentColor" })),
        Plot.tip(shown, Plot.pointer({ ...position, title, ...tipText, lineWidth: Math.min(30, width / 28) })),
      ],
    };
  };

const colouring = {
  "single-label": "",
  "multi-label": ", coloured by its commonest label",
  chain: ", coloured by its top label",
}[study.task];

export function DocumentMap() {
  const [highlighted, setHighlighted] = useState<number>();
  const menu = (
    <Choice
      label="Highlight"
      value={String(highlighted ?? "")}
      options={[["", "No label"], ...present.map((label): [string, string] => [String(label), nameOf(label)])]}
      onChange={(value) => {
        setHighlighted(value === "" ? undefined : Number(value));
      }}
    />
  );
  return (
    <Figure
      title="Map of the documents"
      about={`Each mark is one of ${counted(points.length, "training document")}${colouring}. Neighbours have similar words; long distances mean little. Hover over a mark to read its opening, or choose a label to highlight it.`}
      controls={present.length > marked.length && menu}
      table={
        <Table
          title="Documents on the map"
          rows={pointsUnder(highlighted)}
          pageSize={10}
          searchIn={({ id, text }) => `${id} ${text}`}
          columns={[
            { title: "Document", cell: ({ id }) => id },
            { title: "Labels", cell: (point) => namesOf(point.labels) },
            { title: "Opening", cell: ({ text }) => <span class="excerpt">{text}</span> },
            { title: "Place", cell: ({ x, y }) => `${significant(x)}, ${significant(y)}` },
          ]}
        />
      }
    >
      <div class="map">
        <Chart title="Map of the documents" draw={scatter(highlighted)} />
        <div class="legend" role="group" aria-label="Labels to highlight">
          {marked.map((label) => (
            <button
              key={label}
              type="button"
              aria-pressed={label === highlighted}
              onClick={() => {
                setHighlighted(label === highlighted ? undefined : label);
              }}
            >
              <span aria-hidden="true" style={{ color: lookOf(label).colour }}>
                {lookOf(label).crossed ? "✕" : "●"}
              </span>
              {nameOf(label)}
            </button>
          ))}
          {points.some((point) => lookOf(leading(point)).colour === grey) && <p class="hint">Other labels are grey.</p>}
        </div>
      </div>
      <p class="hint">
        LSA to {count(singular_values.length)} dimensions, then t-SNE. The largest singular values:{" "}
        {singular_values
          .slice(0, 5)
          .map((value) => significant(value))
          .join(", ")}
        .
      </p>
    </Figure>
  );
}
