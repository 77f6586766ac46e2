import { Button } from "../../../ui/Button.js";
import { fileSize } from "../../../ui/format.js";
import { Disclosure } from "../../parts/Disclosure.js";
import { Panel } from "../../parts/Panel.js";
import type { Result } from "../../training/training.js";
import { useVisit } from "../../visit/context.js";

export function SavePanel({ result }: { result: Result }) {
  const { training, route } = useVisit();
  const [pending, isRunning] = [training.wordsNotLeftOut(result.own), Boolean(training.running.value)];
  const trainAgain = () => void training.start(result.own);
  async function use() {
    if (await training.use()) route.go("documents");
  }
  const actions = (
    <>
      {pending.length > 0 ? (
        <Button kind="primary" disabled={isRunning} onPress={trainAgain}>
          Train again without these words
        </Button>
      ) : (
        <Button kind="primary" disabled={isRunning} onPress={() => training.save()}>
          Save the model ({fileSize(result.model.length)})
        </Button>
      )}
      <Button disabled={isRunning || pending.length > 0} onPress={use}>
        Use it now
      </Button>
    </>
  );
  return (
    <Panel title="4. Check what it reveals, and save" foot={actions}>
      <Disclosure model={result.opened} onLeaveOut={training.leaveOut.bind(training)} retry={trainAgain} />
      {pending.length > 0 && (
        <p class="notice" role="status" translate={false}>
          Train again before you save, to leave out: {pending.join(", ")}
        </p>
      )}
    </Panel>
  );
}
