import { Button } from "../../../ui/Button.js";
import { Checkbox } from "../../../ui/fields.js";
import { count } from "../../../ui/format.js";
import { AddButtons } from "../../parts/AddButtons.js";
import { Panel } from "../../parts/Panel.js";
import { Progress } from "../../parts/Progress.js";
import { ReadingOptions } from "../../parts/ReadingOptions.js";
import { useVisit } from "../../visit/context.js";
import { SetLine } from "./SetLine.js";

export function ExamplesPanel() {
  const { examples, filing } = useVisit();
  const { usesReviews } = examples;
  const [work, usable] = [examples.reading.value, examples.usableReviews.value.length];
  const unusable = filing.counts.value.reviewed - usable;
  return (
    <Panel title="1. Give it examples">
      <p>
        Use a CSV or JSON Lines table with the columns <code>text</code> and <code>labels</code>, or one folder of
        documents for each label.
      </p>
      <AddButtons label="Add a table" />
      <Checkbox value={usesReviews.value} onChange={(value) => (usesReviews.value = value)}>
        Use the documents that I have reviewed ({count(usable)})
        {unusable > 0 && (
          <span class="hint">Not counted: {count(unusable)} with no topic, or whose text is not in the page.</span>
        )}
      </Checkbox>
      {work && (
        <Progress label={`Reading file ${count(work.done + 1)} of ${count(work.total)}`} {...work}>
          <Button
            onPress={() => {
              work.cancellation.abort();
            }}
          >
            Cancel
          </Button>
        </Progress>
      )}
      <ul class="example-sets" aria-label="Examples added" translate={false}>
        {examples.sets.value.map((set) => (
          <SetLine key={set.key} set={set} />
        ))}
      </ul>
      <ReadingOptions />
    </Panel>
  );
}
