import { Button } from "../../../ui/Button.js";
import { count, counted } from "../../../ui/format.js";
import { Progress } from "../../parts/Progress.js";
import { Undone } from "../../parts/UndoButtons.js";
import { useVisit } from "../../visit/context.js";

export function BatchProgress() {
  const { filing, readingOptions } = useVisit();
  const { open, reviewed, failed, missing, waiting } = filing.counts.value;
  const [rows, isCancelled, repeated] = [filing.rows.value, filing.isCancelled.value, filing.intake.repeated.value];
  const done = rows.length - waiting;
  const parts = [`${count(open)} to review`, `${count(reviewed)} reviewed`, `${count(failed)} failed`];
  if (missing > 0) parts.push(`${count(missing)} to add again`);

  return (
    <div class="batch-status">
      {/* It is silent during the work, or a screen reader would speak five times a second. */}
      <p role="status">
        {waiting === 0 && `${counted(rows.length, "document")}: ${parts.join(", ")}.`}
        {waiting === 0 && repeated > 0 && ` Already in the list: ${count(repeated)} of those last added.`}
      </p>
      {waiting === 0 && rows.some((row) => filing.canRetry(row)) && (
        <Button kind="link" onPress={filing.retryFailures.bind(filing, readingOptions)}>
          Try the failed ones again
        </Button>
      )}
      {waiting > 0 && (
        <Progress
          label={`${isCancelled ? "Cancelled after" : "Filing:"} ${count(done)} of ${count(rows.length)}`}
          done={done}
          total={rows.length}
        >
          <Button onPress={() => (filing.isCancelled.value = !isCancelled)}>{isCancelled ? "Resume" : "Cancel"}</Button>
        </Progress>
      )}
      <Undone />
      {missing > 0 && (
        <p class="hint">
          The page keeps no text once it is closed, unless you ask for that under <a href="#privacy">Privacy</a>. Add
          the same files or folder again, and each takes its place in the list.
        </p>
      )}
    </div>
  );
}
