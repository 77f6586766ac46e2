import { Button } from "../components/Button.js";
import { Panel } from "../components/Panel.js";
import { fileSize } from "../format.js";
import { go } from "../route.js";
import { Disclosure } from "../schemes/Disclosure.js";
import { leaveOut, running, save, startTraining, switchTo, wordsStillHeld, type Result } from "./training.js";

export function SavePanel({ result }: { result: Result }) {
  const pending = wordsStillHeld.value;
  const actions = (
    <>
      {pending.length > 0 ? (
        <Button kind="primary" disabled={Boolean(running.value)} onPress={startTraining}>
          Train again without these words
        </Button>
      ) : (
        <Button
          kind="primary"
          onPress={() => {
            save(result);
          }}
        >
          Save the model ({fileSize(result.model.length)})
        </Button>
      )}
      <Button
        disabled={pending.length > 0}
        onPress={() => {
          switchTo(result);
          go("documents");
        }}
      >
        Use it now
      </Button>
    </>
  );
  return (
    <Panel title="4. Check what it reveals, and save" foot={actions}>
      <Disclosure model={result.opened} onLeaveOut={leaveOut} retry={() => void startTraining()} />
      {pending.length > 0 && (
        <p class="notice" role="status" translate={false}>
          Train again before you save, to leave out: {pending.join(", ")}
        </p>
      )}
    </Panel>
  );
}
