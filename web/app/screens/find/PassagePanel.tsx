import type { Passage, TrainingProgress } from "pandect";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { sentence } from "../../../ui/format.js";
import { Failure } from "../../parts/Failure.js";
import { Progress } from "../../parts/Progress.js";
import { useVisit } from "../../visit/context.js";
import { Answers } from "./Answers.js";
import type { Reading } from "./DocumentReader.js";
import type { Inquiry } from "./inquiry.js";
import { ExampleField } from "./NewIssue.js";
import { useAnswer } from "./useAnswer.js";
import { useRanking } from "./useRanking.js";

/** The passage to judge. More files may come meanwhile, but it stays until the user has answered. */
function useBestPassage(inquiry: Inquiry, onProgress: (progress: TrainingProgress) => void) {
  const { issue, sources } = inquiry;
  const isReading = useVisit().filing.intake.isReading.value;
  const rank = useRanking(inquiry);
  const shown = useRef<{ issue: unknown; passage?: Passage; text?: string; hasLead: boolean }>(undefined);
  return useAnswer(
    async (signal) => {
      const last = shown.current;
      if (last?.issue === issue && last.passage && sources.get(last.passage.key)?.text === last.text) return last;
      if (isReading || isLost(inquiry)) return undefined;
      const { passages, hasLead } = await rank({ onProgress }, signal);
      const [passage] = passages;
      signal.throwIfAborted();
      return (shown.current = { issue, passage, text: passage && sources.get(passage.key)?.text, hasLead });
    },
    [issue, sources, isReading],
  );
}

/** Whether all that there was to go by is an example that a reload has taken. */
const isLost = ({ issue: { query, example, kind, verdicts } }: Inquiry) =>
  !query && !example && !kind && !verdicts.some(({ relevant, end }) => relevant && end);

export function PassagePanel({ inquiry, onRead }: { inquiry: Inquiry; onRead: (reading: Reading) => void }) {
  const { pile } = useVisit();
  const [progress, setProgress] = useState<TrainingProgress>();
  const { result, failure, isCurrent } = useBestPassage(inquiry, setProgress);
  const { passage, text, hasLead } = result ?? {};
  const answer = (relevant: boolean) => {
    if (passage) inquiry.judge({ ...passage, relevant });
  };
  const hasTexts = () => [...inquiry.sources.values()].some((source) => source.text);

  return (
    <section class="panel passage" aria-label="The passage to judge" aria-busy={!isCurrent}>
      <div class="panel-head">
        <h2 translate={false}>
          {passage ? inquiry.sources.get(passage.key)?.name : "The next passage"}
          {passage?.page && <span class="place">page {passage.page}</span>}
        </h2>
        {passage && (
          <Button onPress={onRead.bind(undefined, { key: passage.key, places: [passage] })}>Read the document</Button>
        )}
      </div>
      {passage && !hasLead && (
        <p class="notice">None of the issue's words is in the documents, so these passages are only guesses.</p>
      )}
      {failure ? (
        <Failure title="No passage could be chosen" cause={sentence(failure)} retry={pile.retry.bind(pile)} />
      ) : passage && text ? (
        <InContext text={text} passage={passage} />
      ) : isLost(inquiry) ? (
        <ExampleAgain inquiry={inquiry} />
      ) : result && isCurrent ? (
        <p class="placeholder">
          {hasTexts()
            ? "No passage is left in the documents that have not been found."
            : "Add your files, and the best passage comes up here."}
        </p>
      ) : (
        <div class="placeholder">
          <Progress
            label={`${progress?.stage ?? "Getting ready"}…`}
            done={progress?.done ?? 0}
            total={progress?.total ?? 1}
          />
        </div>
      )}
      <Answers
        question="Is the marked passage relevant?"
        answer={passage && isCurrent ? answer : undefined}
        undo={inquiry.undo}
      />
    </section>
  );
}

const contextLength = 1200;

function InContext({ text, passage: { start, end } }: { text: string; passage: Passage }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [own, mark] = [frame.current, frame.current?.querySelector("mark")];
    if (!own || !mark) return;
    // It also runs once at first, before the frame is painted.
    const centring = new ResizeObserver(() => {
      own.scrollTop = mark.offsetTop - Math.max((own.clientHeight - mark.offsetHeight) / 2, 8);
    });
    centring.observe(own);
    return centring.disconnect.bind(centring);
  }, [text, start]);
  const [before, after] = [text.slice(Math.max(start - contextLength, 0), start), text.slice(end, end + contextLength)];
  return (
    <div
      ref={frame}
      class="text context"
      role="region"
      aria-label="The passage in its context"
      tabIndex={0}
      translate={false}
      dir="auto"
    >
      {start > contextLength ? `… ${before.replace(/^\S{0,40}\s/, "")}` : before}
      <span aria-live="polite">
        <mark>{text.slice(start, end)}</mark>
      </span>
      {end + contextLength < text.length ? `${after.replace(/\s\S{0,40}$/, "")} …` : after}
    </div>
  );
}

function ExampleAgain({ inquiry }: { inquiry: Inquiry }) {
  const { issues } = useVisit().workspace;
  const [example, setExample] = useState("");
  return (
    <div class="panel-body">
      <p>The example may be confidential, so it was not stored. Paste it again to go on.</p>
      <ExampleField value={example} onChange={setExample} />
      <p>
        <Button disabled={!example.trim()} onPress={issues.giveExample.bind(issues, inquiry.record, example.trim())}>
          Go on
        </Button>
      </p>
    </div>
  );
}
