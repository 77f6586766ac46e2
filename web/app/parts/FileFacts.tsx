import { counted } from "../../ui/format.js";
import type { Row } from "../filing/rows.js";

const times = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** What tells a file from another of its name. */
export function FileFacts({ row: { hasNamesake, document } }: { row: Row }) {
  if (!hasNamesake || !document.file) return null;
  const { size, modified } = document.file;
  return (
    <span class="hint">
      {counted(size, "byte")}, changed {times.format(modified)}
    </span>
  );
}
