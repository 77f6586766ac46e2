/** A run of characters as a PDF draws it, in points from the page's top left corner. */
export interface Piece {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  /** Whether it runs from left to right, and not up or down the page. */
  level: boolean;
  /** Whether pdf.js saw its line end. */
  last: boolean;
}

export interface Line {
  text: string;
  y: number;
}

type Row = Piece[];

/** Distances, in font sizes. A superscript stays on its line, and a gutter is wider than any space between words. */
const sameLine = 0.6;
const wordGap = 0.15;
const gutter = 0.9;

/** A page's lines in reading order. That is the order of drawing, unless two columns were drawn side by side. */
export function linesOf(pieces: Piece[], pageWidth: number): Line[] {
  return untangleColumns(rowsOf(pieces), pageWidth)
    .map((row) => ({ text: textOf(row), y: row[0]?.y ?? 0 }))
    .filter(({ text }) => text !== "");
}

function rowsOf(pieces: Piece[]): Row[] {
  const rows: Row[] = [];
  for (const [index, piece] of pieces.entries()) {
    const before = pieces[index - 1];
    if (before && continues(before, piece)) rows.at(-1)?.push(piece);
    else rows.push([piece]);
  }
  return rows;
}

function continues(before: Piece, piece: Piece): boolean {
  if (!before.level || !piece.level) return before.level === piece.level && !before.last;
  return Math.abs(piece.y - before.y) < sameLine * Math.max(piece.size, before.size);
}

/** A word may be drawn in pieces, and a space may be only a gap. */
function textOf(row: Row): string {
  const parts = row.map((piece, index) => {
    const before = row[index - 1];
    if (!before || !piece.level) return piece.text;
    const gap = Math.max(piece.x - endOf(before), before.x - endOf(piece));
    const shifted = Math.abs(piece.y - before.y) > wordGap * piece.size;
    return gap > wordGap * piece.size || shifted ? ` ${piece.text}` : piece.text;
  });
  return parts.join("").replace(/\s+/g, " ").trim();
}

function untangleColumns(rows: Row[], pageWidth: number): Row[] {
  const halves = rows.map((row) => halvesOf(row, pageWidth / 2));
  // The cells of a form or a table are mostly short, and are better read across.
  const isProse = (half: Row) => extentOf(half) > pageWidth / 4;
  if (halves.filter((pair) => pair?.every(isProse)).length < 3) return rows;

  const ordered: Row[] = [];
  const right: Row[] = [];
  const finishColumns = () => {
    for (const row of right.splice(0)) ordered.push(row);
  };
  for (const [index, row] of rows.entries()) {
    const pair = halves[index];
    if (!pair) finishColumns();
    ordered.push(pair ? pair[0] : row);
    if (pair) right.push(pair[1]);
  }
  finishColumns();
  return ordered;
}

/** What lies on each side of the gutter. Undefined for a row that crosses it, such as a heading. */
function halvesOf(row: Row, middle: number): [Row, Row] | undefined {
  const first = row.findIndex((piece) => isInk(piece) && piece.x + piece.width / 2 > middle);
  const [left, right] = first < 0 ? [row, []] : [row.slice(0, first), row.slice(first)];
  const [end, start] = [left.findLast(isInk), right[0]];
  // Margins are not always equal, so the gutter may lie a little to one side.
  const slack = middle / 8;
  if ((end && endOf(end) > middle + slack) || (start && start.x < middle - slack)) return undefined;
  return end && start && start.x - endOf(end) < gutter * end.size ? undefined : [left, right];
}

function extentOf(row: Row): number {
  const [first, last] = [row.find(isInk), row.findLast(isInk)];
  return first && last ? endOf(last) - first.x : 0;
}

const isInk = (piece: Piece) => piece.text.trim() !== "";
const endOf = (piece: Piece) => piece.x + piece.width;
