import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { TextField } from "../../ui/fields.js";
import { searcher } from "../../ui/search.js";
import { count } from "../format.js";
import { usePages } from "./pickers.js";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ComponentChildren;
  /** A column of numbers sorts by this. */
  value?: (row: Row) => number | null;
}

export const numbers = <Row,>(title: string, value: (row: Row) => number, format = count): Column<Row> => ({
  title,
  value,
  cell: (row) => format(value(row)),
});

interface Props<Row> {
  title: string;
  rows: Row[];
  /** The first names the row. */
  columns: Column<Row>[];
  pageSize?: number;
  /** The text in which a reader can search, where the rows fill several pages. */
  searchIn?: (row: Row) => string;
}

interface Order {
  column: number;
  descending: boolean;
}

function sorted<Row>(rows: Row[], columns: Column<Row>[], order?: Order): Row[] {
  const value = order && columns[order.column]?.value;
  if (!value) return rows;
  const key = (row: Row) => value(row) ?? -1;
  return rows.toSorted((one, other) => (key(one) - key(other)) * (order.descending ? -1 : 1));
}

export function Table<Row>({ title, rows, columns, pageSize = 25, searchIn }: Props<Row>) {
  const [order, setOrder] = useState<Order>();
  const [query, setQuery] = useState("");
  const searchable = searchIn && rows.length > pageSize;
  const found = searchable && query ? searcher(rows, (row) => ({ name: searchIn(row), more: "" }))(query) : rows;
  const [page, pager, turnTo] = usePages(sorted(found, columns, order), pageSize);

  function search(text: string) {
    setQuery(text);
    turnTo(0);
  }

  function heading({ title, value }: Column<Row>, column: number) {
    if (!value) return <th scope="col">{title}</th>;
    const current = order?.column === column ? order : undefined;
    const sort = () => {
      setOrder({ column, descending: !current?.descending });
      turnTo(0);
    };
    return (
      <th scope="col" class="number" aria-sort={current && (current.descending ? "descending" : "ascending")}>
        <button type="button" onClick={sort}>
          {title}
        </button>
      </th>
    );
  }

  return (
    <div class="table">
      {searchable && <TextField label="Find" value={query} onChange={search} />}
      <Scrolling title={title}>
        <thead>
          <tr>{columns.map(heading)}</tr>
        </thead>
        <tbody>
          {page.map((row, index) => (
            <tr key={index}>
              {columns.map(({ cell, value }, column) =>
                column === 0 ? <th scope="row">{cell(row)}</th> : <td class={value && "number"}>{cell(row)}</td>,
              )}
            </tr>
          ))}
        </tbody>
      </Scrolling>
      {found.length === 0 && <p class="hint">Nothing found.</p>}
      {pager}
    </div>
  );
}

/** A table that the keyboard can scroll sideways. */
export const Scrolling = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <div class="scrolls" role="group" aria-label={title} tabIndex={0}>
    <table aria-label={title}>{children}</table>
  </div>
);
