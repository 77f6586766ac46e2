import { Button } from "../components/Button.js";
import { Checkbox } from "../components/fields.js";
import { Panel } from "../components/Panel.js";
import { Progress } from "../components/Progress.js";
import { FileButton } from "../files/FileButton.js";
import { ReadingOptions } from "../files/ReadingOptions.js";
import { receive } from "../files/receive.js";
import { count } from "../format.js";
import { reviews } from "../review/reviews.js";
import { corrections, exampleSets, reading, usingCorrections } from "./examples.js";
import { SetLine } from "./SetLine.js";

export function ExamplesPanel() {
  const work = reading.value;
  const unusable = reviews.value.size - new Set(corrections.value.map((row) => row.fingerprint)).size;
  return (
    <Panel title="1. Give it examples">
      <p>
        Use a CSV or JSON Lines table with the columns <code>text</code> and <code>labels</code>, or one folder of
        documents for each label.
      </p>
      <div class="controls">
        <FileButton label="Add a table" pick="files" onPick={receive} />
        <FileButton label="Add a folder" pick="folder" onPick={receive} />
      </div>
      <Checkbox value={usingCorrections.value} onChange={(value) => (usingCorrections.value = value)}>
        Use the documents that I have reviewed ({count(corrections.value.length)})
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
        {exampleSets.value.map((set) => (
          <SetLine key={set.key} set={set} />
        ))}
      </ul>
      <ReadingOptions />
    </Panel>
  );
}
