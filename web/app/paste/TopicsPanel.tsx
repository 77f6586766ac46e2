import { addPastedText } from "../batch/run.js";
import { Button } from "../components/Button.js";
import { Failure } from "../components/Failure.js";
import { sentence } from "../format.js";
import { openDocument } from "../review/tour.js";
import { ModelStatus } from "../schemes/ModelStatus.js";
import { classifier, reopen } from "../schemes/schemes.js";
import { usePrediction } from "../schemes/usePrediction.js";
import { Findings } from "./Findings.js";
import { pastedText } from "./text.js";

export function TopicsPanel() {
  const text = pastedText.value;
  return (
    <section class="panel topics" aria-labelledby="topics-heading">
      <div class="panel-head">
        <h2 id="topics-heading">Topics</h2>
        <Button disabled={!text || !classifier.value} onPress={() => addPastedText(text).then(openDocument)}>
          See why, and correct
        </Button>
      </div>
      <ModelStatus />
      {classifier.value && !text && <p class="placeholder">Ready. Topics appear here as you type or paste.</p>}
      {classifier.value && text && <LiveTopics text={text} />}
    </section>
  );
}

function LiveTopics({ text }: { text: string }) {
  const { prediction, failure, busy } = usePrediction(text);
  if (failure) return <Failure title="This text could not be classified" cause={sentence(failure)} retry={reopen} />;
  return prediction ? <Findings prediction={prediction} busy={busy} /> : <p class="placeholder">Reading…</p>;
}
