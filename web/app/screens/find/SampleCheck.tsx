import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { count } from "../../../ui/format.js";
import { useShortcuts } from "../../parts/useShortcuts.js";
import { Answers } from "./Answers.js";
import { DocumentText, usePassages } from "./DocumentText.js";
import type { Inquiry } from "./inquiry.js";

/** Shows each unchecked document of the sample whole. */
export function SampleCheck({ inquiry, onClose }: { inquiry: Inquiry; onClose: () => void }) {
  const { sources, standing } = inquiry;
  const { drawn = [], left = [] } = standing.result?.sample ?? {};
  const key = left.find((own) => sources.get(own)?.text) ?? "";
  const passages = usePassages(key);
  const isFinished = standing.isCurrent && left.length === 0;
  useLayoutEffect(() => {
    if (isFinished) onClose();
  }, [isFinished]);
  useShortcuts({ Escape: onClose });

  // Going back beyond the sample would take back a find unseen.
  const last = inquiry.issue.verdicts.at(-1);
  const undo = last && drawn.includes(last.key) && !left.includes(last.key) ? inquiry.undo : undefined;

  const [first] = passages ?? [];
  const answer = (relevant: boolean) => {
    inquiry.judge({ key, version: first?.version, relevant });
  };
  return (
    <section class="panel reader" aria-label="The sample">
      <div class="panel-head">
        <h2 translate={false}>
          {key &&
            `Sample ${count(drawn.length - left.length + 1)} of ${count(drawn.length)}: ${sources.get(key)?.name ?? ""}`}
        </h2>
        <Button onPress={onClose}>Finish later</Button>
      </div>
      {key ? (
        <DocumentText key={key} documentKey={key} passages={passages} inquiry={inquiry} />
      ) : (
        <p class="placeholder">
          {standing.isCurrent && "The rest of the sample is not in the page. Add your files again."}
        </p>
      )}
      <Answers
        question="Is anything in it relevant?"
        answer={first && standing.isCurrent ? answer : undefined}
        undo={undo}
      >
        Read all of it. To have a passage quoted in the report, mark that instead.
      </Answers>
    </section>
  );
}
