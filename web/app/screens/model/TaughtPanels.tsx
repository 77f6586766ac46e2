import { useEffect } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { confidential } from "../../../ui/fields.js";
import { counted, fileSize, sentence } from "../../../ui/format.js";
import { Disclosure } from "../../parts/Disclosure.js";
import { Failure } from "../../parts/Failure.js";
import { Panel } from "../../parts/Panel.js";
import { Progress } from "../../parts/Progress.js";
import { useVisit } from "../../visit/context.js";
import { ResultPanel } from "./ResultPanel.js";

/** The model that holds all that has been taught under the chosen scheme. */
export function TaughtPanels() {
  const { taughtModel, filing } = useVisit();
  const { wordsLeftOut, running, failure } = taughtModel;
  const [result, sort] = [taughtModel.result.value, filing.lesson.sort.value];
  const make = () => void taughtModel.make();
  const isDue = Boolean(sort) && !result && !running.value && !failure.value && !filing.lesson.isBusy.value;
  useEffect(() => {
    if (isDue) make();
  }, [isDue]);
  useEffect(() => {
    failure.value = "";
  }, [sort]);

  const foot = running.value ? (
    <Progress label={`${running.value.stage}…`} {...running.value} />
  ) : result && taughtModel.isCurrent.value ? (
    <Button kind="primary" onPress={taughtModel.save.bind(taughtModel)}>
      Save the model ({fileSize(result.model.length)})
    </Button>
  ) : (
    <Button kind="primary" disabled={!sort} onPress={make}>
      Update the model
    </Button>
  );
  const textless = filing.lesson.syllabus.textless.value;
  const fault = failure.value || filing.lesson.failure.value;
  return (
    <div class="halves taught">
      <Panel title="Save what you have taught" foot={foot}>
        <p>The file sorts other documents, here or on the command line, and goes on learning when you open it again.</p>
        {textless > 0 && (
          <p class="notice">
            It lacks {counted(textless, "review")}, whose texts are not in the page. Add the same files again first.
          </p>
        )}
        {fault && <Failure title="The model could not be made" cause={sentence(fault)} />}
        <label class="field">
          <span>Words to leave out</span>
          <textarea
            {...confidential}
            rows={3}
            placeholder="Clients' names, one to a line"
            value={wordsLeftOut.value}
            onInput={(event) => {
              taughtModel.setWordsLeftOut(event.currentTarget.value);
            }}
          />
        </label>
        {result && (
          <Disclosure model={result.opened} onLeaveOut={taughtModel.leaveOut.bind(taughtModel)} retry={make} />
        )}
      </Panel>
      {result && <ResultPanel result={result} />}
    </div>
  );
}
