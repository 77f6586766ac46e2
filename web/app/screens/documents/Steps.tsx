import { Button } from "../../../ui/Button.js";
import { count, counted, sentence } from "../../../ui/format.js";
import { checkedAtOnce } from "../../filing/spot-check.js";
import { Failure } from "../../parts/Failure.js";
import { Moved } from "../../parts/Moved.js";
import { Progress } from "../../parts/Progress.js";
import { useVisit } from "../../visit/context.js";

/** The three steps from a pile to sorted folders. */
export function Steps() {
  const { lesson } = useVisit().filing;
  return (
    <>
      {lesson.failure.value && (
        <Failure
          title="Pandect could not learn"
          cause={sentence(lesson.failure.value)}
          retry={lesson.retry.bind(lesson)}
        />
      )}
      <ol class="steps">
        <Teach />
        <Check />
        <Leave />
      </ol>
    </>
  );
}

function Teach() {
  const { filing, model } = useVisit();
  const { syllabus, progress } = filing.lesson;
  const { open } = filing.counts.value;
  const textless = syllabus.textless.value;
  return (
    <li class="panel">
      <h2>Teach</h2>
      {syllabus.start.value ? (
        <p>
          Each document that you confirm teaches, and stays where you put it. <Moved />
        </p>
      ) : model.readsPassages.value ? (
        <p>
          Your reviews correct <a href="#clauses">the table of clauses</a>, but this model does not learn from them.
        </p>
      ) : (
        <p>Your reviews are kept, but only a word model or a list of categories learns from them.</p>
      )}
      {textless > 0 && syllabus.start.value && (
        <p class="hint">{counted(textless, "review")} cannot teach until you add the files again.</p>
      )}
      {progress.value && !filing.lesson.sort.value && (
        <Progress label={`${progress.value.stage}…`} {...progress.value} />
      )}
      <div class="controls">
        <Button kind="primary" disabled={open === 0} onPress={() => filing.reviewMostUseful()}>
          Review the most useful next
        </Button>
        <a href="#examples">Add sorted files</a>
      </div>
    </li>
  );
}

const whole = (share: number, round: (value: number) => number) => `${round(share * 100)}%`;

function Check() {
  const { filing } = useVisit();
  const { spotCheck, tour, lesson } = filing;
  const [standing, share, unchecked] = [
    spotCheck.standing.value,
    spotCheck.share.value,
    spotCheck.unchecked.value.length,
  ];
  const left = standing?.left.length ?? 0;
  const isSettled = filing.counts.value.waiting === 0 && !lesson.isBusy.value;
  const next = Math.min(checkedAtOnce, unchecked);
  return (
    <li class="panel">
      <h2>Can I stop?</h2>
      <p class="estimate">
        {standing && share ? (
          <>
            <strong>About {whole(share.estimate, Math.round)}</strong> of the{" "}
            {counted(unchecked, "unreviewed document")} are right, and with 95% confidence from{" "}
            {whole(share.low, Math.floor)} to {whole(share.high, Math.ceil)}.
            <span class="hint">
              {count(standing.right)} of {count(standing.checked)} random ones were. Unsure ones count by their best
              guess.
            </span>
          </>
        ) : standing && left > 0 ? (
          `The estimate comes when you have confirmed all ${count(standing.checked)} random documents.`
        ) : unchecked === 0 && filing.counts.value.missing > 0 ? (
          "Add your files again, and then you can check the unreviewed ones."
        ) : unchecked === 0 && isSettled && filing.counts.value.reviewed > 0 ? (
          "No sorted document is left unreviewed."
        ) : (
          "Check some documents drawn at random, and see how many of the others are right."
        )}
      </p>
      <div class="controls">
        <Button
          disabled={!isSettled || left + next === 0}
          onPress={() => {
            tour.through(spotCheck.draw());
          }}
        >
          {left > 0 ? `Check the other ${count(left)}` : `Check ${next || "some"} ${standing ? "more" : "at random"}`}
        </Button>
        {standing && (
          <Button kind="link" title="The estimate then no longer holds" onPress={spotCheck.end.bind(spotCheck)}>
            End the check, and learn from it
          </Button>
        )}
      </div>
    </li>
  );
}

function Leave() {
  const { filing } = useVisit();
  const { leaving, lesson } = filing;
  const packing = leaving.packing.value;
  return (
    <li class="panel">
      <h2>Take the result</h2>
      <p>A zip of your files, unchanged, in one folder for each category, with an index sheet.</p>
      {packing ? (
        <Progress label="Packing…" {...packing}>
          <Button
            onPress={() => {
              packing.cancellation.abort();
            }}
          >
            Cancel
          </Button>
        </Progress>
      ) : (
        <div class="controls">
          <Button
            disabled={filing.counts.value.waiting > 0 || lesson.isBusy.value}
            onPress={() => leaving.saveFolders(filing.rows.value)}
          >
            Download sorted folders
          </Button>
          {lesson.isActive.value && <a href="#model">Save what it has learned</a>}
        </div>
      )}
    </li>
  );
}
