import type { Topic } from "pandect";
import { useRef } from "preact/hooks";
import { Button } from "../components/Button.js";
import { Failure } from "../components/Failure.js";
import { TopicSearch } from "../components/TopicSearch.js";
import { sentence } from "../format.js";
import { ModelStatus } from "../schemes/ModelStatus.js";
import { reopen } from "../schemes/schemes.js";
import { placed } from "../schemes/taxonomy.js";
import { topicsToAdd, type Line, type Sheet } from "./sheet.js";
import { useShortcuts } from "./shortcuts.js";
import { leave, step } from "./tour.js";
import { VerdictList } from "./VerdictList.js";

interface Props {
  sheet: Sheet;
  failure?: string;
  chosen?: Line;
  onChoose: (topic: Topic) => void;
}

export function VerdictPanel({ sheet, failure, chosen, onChoose }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const search = useRef<HTMLInputElement>(null);
  const mayJudge = sheet.isReady || failure !== undefined;
  const reason = sheet.prediction?.reason;

  function move(by: number) {
    const place = sheet.lines.findIndex((line) => line === chosen) + by;
    // A line is chosen when it takes the focus.
    list.current?.querySelectorAll<HTMLElement>(".pick")[place]?.focus();
  }

  function confirmAndGoOn() {
    if (!mayJudge) return;
    sheet.confirm();
    if (!step(1)) leave();
  }

  const judge = (verdict: "accepted" | "rejected") => () => {
    if (chosen) sheet.toggle(chosen, verdict);
  };
  useShortcuts({
    ArrowDown: () => {
      move(1);
    },
    ArrowUp: () => {
      move(-1);
    },
    A: judge("accepted"),
    R: judge("rejected"),
    T: () => search.current?.focus(),
    C: confirmAndGoOn,
  });

  return (
    <section class="panel verdicts" aria-labelledby="verdicts-heading">
      <div class="panel-head">
        <h2 id="verdicts-heading">Topics</h2>
        {mayJudge && (
          <TopicSearch
            label="Add a topic"
            placeholder="Search the scheme"
            allowNew
            inputRef={search}
            topics={topicsToAdd}
            onEscape={() => list.current?.focus()}
            onChoose={(topic) => {
              sheet.add(topic);
              onChoose(topic);
              list.current?.focus();
            }}
          />
        )}
      </div>
      <div ref={list} class="scroller" tabIndex={-1}>
        <ModelStatus />
        {failure && <Failure title="This text could not be classified" cause={sentence(failure)} retry={reopen} />}
        {reason && <p class="notice">{sentence(reason)}</p>}
        <VerdictList sheet={sheet} chosen={chosen} onChoose={onChoose} />
      </div>
      <div class="panel-foot">
        <p role="status" class="filed" translate={false}>
          <strong>Filed under:</strong> {sheet.filed.map((topic) => placed(topic).name).join("; ") || "no topic"}
        </p>
        <Button disabled={!sheet.isReviewed} onPress={sheet.undo}>
          Undo my review
        </Button>
        <Button kind="primary" disabled={!mayJudge} onPress={confirmAndGoOn}>
          Confirm and go on
        </Button>
      </div>
    </section>
  );
}
