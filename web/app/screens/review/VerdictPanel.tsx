import type { Topic } from "pandect";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { sentence } from "../../../ui/format.js";
import { Failure } from "../../parts/Failure.js";
import { ModelStatus } from "../../parts/ModelStatus.js";
import { topicsToAdd } from "../../parts/topics-to-add.js";
import { TopicSearch } from "../../parts/TopicSearch.js";
import { UndoButtons } from "../../parts/UndoButtons.js";
import { useShortcuts } from "../../parts/useShortcuts.js";
import { useVisit } from "../../visit/context.js";
import type { Line, Sheet, Verdict } from "./sheet.js";
import { VerdictList } from "./VerdictList.js";

interface Props {
  sheet: Sheet;
  chosen?: Line;
  onChoose: (topic: Topic) => void;
  /** The buttons that confirm. */
  children: ComponentChildren;
}

export function VerdictPanel({ sheet, chosen, onChoose, children }: Props) {
  const visit = useVisit();
  const list = useRef<HTMLDivElement>(null);
  const search = useRef<HTMLInputElement>(null);
  const { failure, prediction } = sheet.answer ?? {};

  const move = (by: number) => () => {
    const place = sheet.lines.findIndex((line) => line === chosen) + by;
    // A line is chosen when it takes the focus.
    list.current?.querySelectorAll<HTMLElement>(".pick")[place]?.focus();
  };
  const judge = (verdict: Verdict) => () => {
    if (!chosen) return;
    // It stays chosen even if the verdict puts another line first.
    onChoose(chosen);
    sheet.judge(chosen, verdict);
  };
  useShortcuts({
    ArrowDown: move(1),
    ArrowUp: move(-1),
    A: judge("accepted"),
    R: judge("rejected"),
    T: () => search.current?.focus(),
  });

  return (
    <section class="panel verdicts" aria-labelledby="verdicts-heading">
      <div class="panel-head">
        <h2 id="verdicts-heading">Topics</h2>
        {sheet.isReady && (
          <TopicSearch
            label="Add a topic"
            placeholder="Search the scheme"
            allowNew
            inputRef={search}
            topics={() => topicsToAdd(visit)}
            onEscape={() => list.current?.focus()}
            onChoose={(topic) => {
              sheet.judge(topic, "accepted");
              onChoose(topic);
              list.current?.focus();
            }}
          />
        )}
      </div>
      <div ref={list} class="scroller" tabIndex={-1}>
        <ModelStatus />
        {failure && (
          <Failure
            title="This text could not be classified"
            cause={sentence(failure)}
            retry={() => visit.model.reopen()}
          />
        )}
        {prediction?.reason && <p class="notice">{sentence(prediction.reason)}</p>}
        <VerdictList sheet={sheet} chosen={chosen} onChoose={onChoose} />
      </div>
      <div class="panel-foot">
        <div class="outcome">
          <p role="status" class="filed" translate={false}>
            <strong>Filed under:</strong>{" "}
            {sheet.filed.map((topic) => visit.taxonomy.placed(topic).name).join("; ") || "no topic"}
          </p>
          {sheet.isReady && sheet.review && (
            <Button kind="link" onPress={sheet.review.isConfirmed ? sheet.withdraw : sheet.discardChanges}>
              {sheet.review.isConfirmed ? "Remove my review" : "Discard changes"}
            </Button>
          )}
        </div>
        <UndoButtons />
        {children}
      </div>
    </section>
  );
}
