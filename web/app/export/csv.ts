/** Spreadsheets run a cell that begins like a formula, quoted or not, so such a cell gets an apostrophe. */
function cell(text: string): string {
  const inert = /^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text;
  return /[,;"\r\n\t]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Excel reads UTF-8 only after a byte order mark, and splits on semicolons wherever the decimal mark is a comma. */
export function csvFile(table: string[][]): Blob {
  const separator = (0.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
  const lines = table.map((cells) => `${cells.map(cell).join(separator)}\r\n`);
  return new Blob(["\uFEFF", lines.join("")], { type: "text/csv" });
}
