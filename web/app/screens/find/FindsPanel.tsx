import type { Standing } from "pandect";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { count, counted } from "../../../ui/format.js";
import { pageOf, Pager } from "../../../ui/Pager.js";
import { Panel } from "../../parts/Panel.js";
import type { Reading } from "./DocumentReader.js";
import type { Inquiry } from "./inquiry.js";

const findsToAPage = 8;

export function FindsPanel({ inquiry, onRead }: { inquiry: Inquiry; onRead: (reading: Reading) => void }) {
  const [page, setPage] = useState(0);
  const { found = [], read = 0 } = inquiry.standing.result ?? {};
  const shown = pageOf(found.toReversed(), findsToAPage, page);
  const dry = read - (found.at(-1)?.after ?? 0);
  return (
    <Panel title="Found so far">
      <p role="status">
        {counted(found.length, "document")} found in {counted(read, "passage")} read.
        {found.length > 0 && dry > 0 && ` ${count(dry)} read since the last find.`}
      </p>
      <Curve found={found} read={read} />
      <ul class="documents-found" aria-label="Documents found" translate={false}>
        {shown.items.map(({ key, passages: places }) => {
          const [{ name, text } = {}, [first]] = [inquiry.sources.get(key), places];
          return (
            <li key={key}>
              <Button kind="link" disabled={!text} onPress={onRead.bind(undefined, { key, places })}>
                {name}
              </Button>
              {first?.page && <span class="place">page {first.page}</span>}
              <span class="excerpt quoted" dir="auto">
                {first ? text?.slice(first.start, first.end) : "Judged relevant as a whole."}
              </span>
            </li>
          );
        })}
      </ul>
      <Pager shown={shown} turnTo={setPage} />
    </Panel>
  );
}

function Curve({ found, read }: Pick<Standing, "found" | "read">) {
  const [width, height] = [Math.max(read, 10), Math.max(found.length, 5)];
  const steps = found.map(({ after }, before) => `H${after}V${height - before - 1}`).join("");
  return (
    <figure class="curve" role="img" aria-label="Documents found against passages read">
      <span class="up">{count(height)} found</span>
      <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none">
        <path d={`M0 ${height}${steps}H${read}`} />
      </svg>
      <span class="along">{count(width)} passages read</span>
    </figure>
  );
}
