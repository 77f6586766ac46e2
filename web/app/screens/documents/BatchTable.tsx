import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { pageOf, Pager } from "../../../ui/Pager.js";
import { rowsToAPage, type Column } from "../../filing/listing.js";
import { useVisit } from "../../visit/context.js";
import { DocumentLine } from "./DocumentLine.js";

export function BatchTable() {
  const { listing } = useVisit().filing;
  const shown = pageOf(listing.visible.value, rowsToAPage, listing.wantedPage.value);
  const table = useRef<HTMLTableElement>(null);

  // Back from a review, the keyboard carries on from that document.
  useEffect(() => {
    table.current?.querySelector<HTMLElement>(".last-opened .name button")?.focus();
  }, []);

  function turnTo(page: number) {
    listing.wantedPage.value = page;
    table.current?.scrollIntoView();
  }

  if (shown.total === 0) return <p class="placeholder">No document matches.</p>;
  return (
    <>
      <table ref={table} class="batch" aria-label="Documents">
        <thead>
          <tr>
            <Heading column="name" title="Document" />
            <Heading column="topics" title="Topics" />
            <Heading column="confidence" title="Confidence" />
            <Heading column="status" title="Status" />
          </tr>
        </thead>
        <tbody translate={false}>
          {shown.items.map((row) => (
            <DocumentLine key={row.document.id} row={row} />
          ))}
        </tbody>
      </table>
      <Pager shown={shown} turnTo={turnTo} />
    </>
  );
}

function Heading({ column, title }: { column: Column; title: string }) {
  const { order } = useVisit().filing.listing;
  const direction = (["ascending", "descending"] as const).find((way) => order.value === `${column} ${way}`);
  const next = direction === "ascending" ? "descending" : "ascending";
  return (
    <th scope="col" class={column} aria-sort={direction}>
      <Button kind="link" repeats onPress={() => (order.value = `${column} ${next}`)}>
        {title}
      </Button>
    </th>
  );
}
