import { Button } from "../components/Button.js";
import { Failure } from "../components/Failure.js";
import { confidential, TextField } from "../components/fields.js";
import { Panel } from "../components/Panel.js";
import { Progress } from "../components/Progress.js";
import { counted, sentence } from "../format.js";
import { awaitsAnswer } from "./example-set.js";
import { examples, exampleSets, reading } from "./examples.js";
import { cancelTraining, defaultTitle, failure, running, startTraining, title, wordsLeftOut } from "./training.js";

export function SettingsPanel() {
  const documents = examples.value.length;
  const undecided = exampleSets.value.find(awaitsAnswer);
  const actions = running.value ? (
    <Progress label={`${running.value.stage}…`} done={running.value.done} total={running.value.total}>
      <Button onPress={cancelTraining}>Cancel</Button>
    </Progress>
  ) : (
    <Button kind="primary" disabled={documents === 0 || Boolean(reading.value ?? undecided)} onPress={startTraining}>
      {documents === 0 ? "Train" : `Train on ${counted(documents, "document")}`}
    </Button>
  );
  return (
    <Panel title="2. Train" foot={actions}>
      <TextField
        label="The scheme's name"
        placeholder={defaultTitle}
        value={title.value}
        onChange={(typed) => (title.value = typed)}
      />
      <label class="field">
        <span>Words to leave out</span>
        <textarea
          {...confidential}
          rows={4}
          placeholder="Clients' names, one to a line"
          value={wordsLeftOut.value}
          onInput={(event) => (wordsLeftOut.value = event.currentTarget.value)}
        />
      </label>
      {undecided && (
        <p class="notice" translate={false}>
          First say which are the labels in {undecided.name}.
        </p>
      )}
      {failure.value && <Failure title="The model could not be trained" cause={sentence(failure.value)} />}
    </Panel>
  );
}
