import { Button } from "../../../ui/Button.js";
import { sentence } from "../../../ui/format.js";
import { Failure } from "../../parts/Failure.js";
import { ModelStatus } from "../../parts/ModelStatus.js";
import { usePrediction } from "../../parts/usePrediction.js";
import { useVisit } from "../../visit/context.js";
import { Findings } from "./Findings.js";

export function TopicsPanel() {
  const { filing, pastedText } = useVisit();
  const classifier = filing.lesson.answerer;
  const text = pastedText.value;
  return (
    <section class="panel topics" aria-labelledby="topics-heading">
      <div class="panel-head">
        <h2 id="topics-heading">Topics</h2>
        <Button disabled={!text || !classifier.value} onPress={() => filing.reviewPasted(text)}>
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
  const { model } = useVisit();
  const { answer, busy } = usePrediction(text);
  const { prediction, failure } = answer ?? {};
  if (failure)
    return <Failure title="This text could not be classified" cause={sentence(failure)} retry={() => model.reopen()} />;
  return prediction ? <Findings prediction={prediction} busy={busy} /> : <p class="placeholder">Reading…</p>;
}
