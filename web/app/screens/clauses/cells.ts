import type { ModelInfo, Place, Topic } from "pandect";
import { sentence } from "../../../ui/format.js";
import { clausesOf, passagesOn } from "../../filing/clauses.js";
import { statusNames, type Row } from "../../filing/rows.js";
import { fullName } from "../../workspace/register.js";
import { has } from "../../workspace/verdicts.js";

export type Kind = NonNullable<ModelInfo["by_label"]>[number];

export const recallOf = ({ documents, recall }: Kind) =>
  documents > 0 ? `finds ${Math.round(recall)}%` : "recall not measured";

/** Why the model has not searched the document. Its cells must then not read "none found". */
export function causeOfSilence({ answer, status, notes, text }: Row): string | undefined {
  const reason = answer?.prediction?.reason;
  if (answer?.prediction?.passages) return reason === "none of the model's labels fits the text" ? undefined : reason;
  if (status === "failed") return notes.join("; ");
  return status !== "waiting" && text === undefined
    ? "its text is not in the page; add its file again"
    : "it is still being read";
}

export interface Cell {
  /** The likeliest first. */
  places: Place[];
  /** What stands in it if it has no place. */
  remark: string;
  isFiled: boolean;
}

export function cellsOf(row: Row, kinds: Topic[]): Cell[] {
  const { document, topics, answer } = row;
  const [clauses, isSearched] = [clausesOf(row) ?? [], causeOfSilence(row) === undefined];
  const pageAt = (start: number) => document.pages?.findLastIndex((first) => first <= start);
  return kinds.map((kind) => {
    const places = passagesOn(clauses, kind).map(({ start, end }) => {
      const page = pageAt(start);
      return { start, end, page: page === undefined ? undefined : page + 1 };
    });
    const isFiled = has(topics, kind);
    if (isFiled) return { places, isFiled, remark: "in your review" };
    if (!isSearched) return { places, isFiled, remark: "not searched" };
    if (has(answer?.prediction?.labels ?? [], kind)) return { places, isFiled, remark: "rejected by you" };
    return { places, isFiled, remark: document.notes.length > 0 ? "none found in the text read" : "none found" };
  });
}

/** One line for each document, with every passage quoted in the text's order. */
export function sheetOf(rows: Row[], kinds: Kind[]): string[][] {
  const lines = rows.map((row) => {
    const quote = ({ start, end, page }: Place) =>
      (page ? `Page ${page}: ` : "") + (row.text ?? "").slice(start, end).replace(/\s+/g, " ");
    const notes = new Set([causeOfSilence(row) ?? [], row.status === "failed" ? [] : row.document.notes].flat());
    return [
      fullName(row),
      statusNames[row.status],
      Array.from(notes, sentence).join(" "),
      ...cellsOf(row, kinds).map(({ places, remark }) =>
        places.length > 0
          ? places
              .toSorted((a, b) => a.start - b.start)
              .map(quote)
              .join("\n\n")
          : remark,
      ),
      row.document.file?.sha256 ?? "",
    ];
  });
  return [
    ["document", "status", "note", ...kinds.map((kind) => `${kind.name} (${recallOf(kind)})`), "sha256"],
    ...lines,
  ];
}
