import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Topic } from "pandect";
import { statusNames, type Row } from "../batch/rows.js";
import { Button } from "../components/Button.js";
import { Lead } from "../components/Lead.js";
import { count } from "../format.js";
import { usePrediction } from "../schemes/usePrediction.js";
import { EvidencePanel } from "./EvidencePanel.js";
import { sheetOf } from "./sheet.js";
import { ShortcutList, useShortcuts } from "./shortcuts.js";
import { leave, openRow, step, tour } from "./tour.js";
import { VerdictPanel } from "./VerdictPanel.js";

export function ReviewView() {
  if (openRow.value) return <Review row={openRow.value} />;
  return (
    <Lead title="No document is open">
      <Button onPress={leave}>All documents</Button>
    </Lead>
  );
}

function Review({ row }: { row: Row }) {
  const answer = usePrediction(row.text, { explain: true });
  const explained = answer.busy || row.text === undefined ? undefined : answer;
  // The batch's answer stands in until the one with evidence comes.
  const sheet = sheetOf(row, explained?.prediction ?? row.prediction);

  const [choice, setChoice] = useState({ key: "", id: "" });
  const choose = ({ id }: Topic) => {
    setChoice({ key: row.key, id });
  };
  const chosen = sheet.lines.find(({ id }) => choice.key === row.key && id === choice.id) ?? sheet.lines[0];

  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
  }, [row.key]);

  useShortcuts({ ArrowLeft: () => step(-1), ArrowRight: () => step(1), Escape: leave });

  const { keys, place } = tour.value;
  return (
    <div class="review">
      <div class="lead">
        <div class="title">
          <h1 ref={heading} tabIndex={-1} translate={false}>
            {row.table ? `${row.name} in ${row.table}` : row.name}
          </h1>
          <span class={`badge ${row.status}`}>{statusNames[row.status]}</span>
        </div>
        <div class="pager">
          <span>
            {count(place + 1)} of {count(keys.length)}
          </span>
          <Button disabled={place === 0} onPress={() => step(-1)}>
            Previous
          </Button>
          <Button disabled={place === keys.length - 1} onPress={() => step(1)}>
            Next
          </Button>
          <Button onPress={leave}>All documents</Button>
        </div>
      </div>
      <div class="desk">
        <VerdictPanel sheet={sheet} failure={explained?.failure} chosen={chosen} onChoose={choose} />
        <EvidencePanel key={row.key} row={row} topic={chosen} explained={explained?.prediction} />
      </div>
      <ShortcutList />
    </div>
  );
}
