import { Button } from "../components/Button.js";
import { Checkbox } from "../components/fields.js";
import { Panel } from "../components/Panel.js";
import { Progress } from "../components/Progress.js";
import { FileButton } from "../files/FileButton.js";
import { ReadingOptions } from "../files/ReadingOptions.js";
import { receive } from "../files/receive.js";
import { count, counted } from "../format.js";
import { reviews } from "../review/reviews.js";
import { corrections, exampleSets, reading, usingCorrections, type ExampleSet } from "./examples.js";

const problemsShown = 20;

export function ExamplesPanel() {
  const work = reading.value;
  const unusable = reviews.value.size - new Set(corrections.value.map((row) => row.fingerprint)).size;
  return (
    <Panel title="1. Give it examples">
      <p>
        Use a CSV or JSON Lines table with the columns <code>text</code> and <code>labels</code>, or a folder that holds
        one folder of documents for each label.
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
        {exampleSets.value.map((set, index) => (
          <SetLine key={index} set={set} />
        ))}
      </ul>
      <ReadingOptions />
    </Panel>
  );
}

function SetLine({ set }: { set: ExampleSet }) {
  const { name, documents, labels, problems } = set;
  return (
    <li>
      <div>
        <strong>{name}</strong>: {counted(documents.length, "document")}, {counted(labels, "label")}
        {problems.slice(0, problemsShown).map((problem) => (
          <span key={problem} class="fault">
            {problem}
          </span>
        ))}
        {problems.length > problemsShown && (
          <span class="fault">and {count(problems.length - problemsShown)} more</span>
        )}
      </div>
      <Button
        aria-label={`Remove ${name}`}
        onPress={() => (exampleSets.value = exampleSets.value.filter((other) => other !== set))}
      >
        Remove
      </Button>
    </li>
  );
}
