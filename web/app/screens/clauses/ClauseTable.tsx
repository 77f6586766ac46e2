import { Button } from "../../../ui/Button.js";
import { count, sentence } from "../../../ui/format.js";
import { pageOf, Pager } from "../../../ui/Pager.js";
import { rowsToAPage } from "../../filing/listing.js";
import { canOpen, type Row } from "../../filing/rows.js";
import { useVisit } from "../../visit/context.js";
import { fullName } from "../../workspace/register.js";
import { has } from "../../workspace/verdicts.js";
import { causeOfSilence, cellsOf, recallOf, type Cell, type Kind } from "./cells.js";

export function ClauseTable({ kinds }: { kinds: Kind[] }) {
  const { rows, clausePage } = useVisit().filing;
  const shown = pageOf(rows.value, rowsToAPage, clausePage.value);
  return (
    <>
      <div class="clause-table" role="region" aria-label="Documents against kinds of clause" tabIndex={0}>
        <table aria-label="Clauses" translate={false}>
          <thead>
            <tr>
              <th scope="col">Document</th>
              {kinds.map((kind) => (
                <th key={kind.id} scope="col">
                  {kind.name} <span class="hint">{recallOf(kind)} </span>
                  <span class="hint">
                    {count(rows.value.filter(({ topics }) => has(topics, kind)).length)} found here
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.items.map((row) => (
              <Line key={row.document.id} row={row} kinds={kinds} />
            ))}
          </tbody>
        </table>
      </div>
      <Pager shown={shown} turnTo={(page) => (clausePage.value = page)} />
    </>
  );
}

function linkTextOf({ places: [first, ...others], remark }: Cell): string {
  if (!first) return remark;
  return (
    (first.page ? `Page ${first.page}` : "Found") + (others.length > 0 ? `, and ${count(others.length)} more` : "")
  );
}

function Line({ row, kinds }: { row: Row; kinds: Kind[] }) {
  const { rows, tour } = useVisit().filing;
  const [name, cause] = [fullName(row), causeOfSilence(row)];
  const open = (kind?: Kind) => () => {
    tour.choice.value = { document: row.document.id, topic: kind?.id ?? "" };
    tour.through(rows.value, row);
  };
  return (
    <tr>
      <th scope="row">
        {canOpen(row) ? (
          <Button kind="link" onPress={open()}>
            {name}
          </Button>
        ) : (
          name
        )}
        {cause === undefined && <span class="hint">{row.document.notes.map(sentence).join(" ")}</span>}
      </th>
      {cause !== undefined && !row.review ? (
        <td colSpan={kinds.length} class={row.status === "waiting" ? "none" : "unsearched"}>
          Not searched: {cause}.
        </td>
      ) : (
        cellsOf(row, kinds).map((cell, at) => (
          <td key={at} class={cell.isFiled ? "found" : "none"}>
            {cell.isFiled ? (
              <Button
                kind="link"
                aria-label={`${linkTextOf(cell)}: ${kinds[at]?.name ?? ""} in ${name}`}
                title={cell.places[0] && row.text?.slice(cell.places[0].start, cell.places[0].end).replace(/\s+/g, " ")}
                onPress={open(kinds[at])}
              >
                {linkTextOf(cell)}
              </Button>
            ) : (
              cell.remark
            )}
          </td>
        ))
      )}
    </tr>
  );
}
