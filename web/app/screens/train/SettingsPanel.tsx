import { Button } from "../../../ui/Button.js";
import { Choice, confidential, TextField } from "../../../ui/fields.js";
import { counted, sentence } from "../../../ui/format.js";
import { Failure } from "../../parts/Failure.js";
import { Panel } from "../../parts/Panel.js";
import { Progress } from "../../parts/Progress.js";
import { awaitsAnswer } from "../../training/example-set.js";
import { useVisit } from "../../visit/context.js";

export function SettingsPanel() {
  const { examples, training } = useVisit();
  const { title, wordsLeftOut, failure } = training;
  const [documents, running] = [examples.all.value.length, training.running.value];
  const undecided = examples.sets.value.find(awaitsAnswer);
  const actions = running ? (
    <Progress label={`${running.stage}…`} done={running.done} total={running.total}>
      <Button onPress={training.cancel.bind(training)}>Cancel</Button>
    </Progress>
  ) : (
    <Button
      kind="primary"
      disabled={documents === 0 || Boolean(examples.reading.value ?? undecided)}
      onPress={() => training.start()}
    >
      {documents === 0 ? "Train" : `Train on ${counted(documents, "document")}`}
    </Button>
  );
  return (
    <Panel title="2. Train" foot={actions}>
      <TextField
        label="The scheme's name"
        placeholder={training.defaultTitle.value}
        value={title.value}
        onChange={(typed) => (title.value = typed)}
      />
      {training.newTitle.value && !running && (
        <p translate={false}>
          <Button kind="link" onPress={() => training.applyTitle()}>
            Give this name to “{training.result.value?.own.title}”
          </Button>
        </p>
      )}
      <VersionChoice />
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

function VersionChoice() {
  const { catalogue, training } = useVisit();
  const own = catalogue.offers.value.filter((offer) => offer.own);
  if (own.length === 0) return null;
  const predecessor = training.predecessor.value;
  const versions = own.map((offer): [string, string] => [offer.key, `A new version of “${catalogue.nameOf(offer)}”`]);
  return (
    <div>
      <Choice
        label="The next model is"
        value={predecessor?.scheme ?? ""}
        options={[["", "A new scheme"], ...versions]}
        onChange={(scheme) => (training.chosenScheme.value = scheme)}
      />
      <p class="hint">
        {predecessor
          ? "It learns only from the examples listed here, takes that model's place, and keeps its reviews."
          : "It has reviews of its own, and your other models stay."}
      </p>
    </div>
  );
}
