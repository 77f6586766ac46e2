import type { Standing } from "pandect";
import type { RefObject } from "preact";
import { Button } from "../../../ui/Button.js";
import { count, counted, messageOf, sentence } from "../../../ui/format.js";
import { saveFile } from "../../browser/save.js";
import { Panel } from "../../parts/Panel.js";
import { useVisit } from "../../visit/context.js";
import type { Inquiry } from "./inquiry.js";
import { SamplePlan } from "./SamplePlan.js";

interface Props {
  inquiry: Inquiry;
  statementRef: RefObject<HTMLParagraphElement | null>;
  onCheck: () => void;
}

export function AssurancePanel({ inquiry, statementRef, onCheck }: Props) {
  const { pile, notices, filing } = useVisit();
  const standing = inquiry.standing.result;
  if (!standing || inquiry.sources.size === 0) return null;
  const { statement, bound, sample, remaining } = standing;
  const left = sample?.left ?? [];
  // If one of the sample has left the list, only another sample can give a statement.
  const canFinish = left.length > 0 && left.every((key) => inquiry.sources.has(key));
  const isSettled = !filing.intake.isReading.value;

  async function saveReport() {
    try {
      const report = await pile.ask((finder) => finder.report(inquiry.issue));
      saveFile("pandect-report.html", new Blob([report], { type: "text/html" }));
    } catch (error) {
      notices.announce("The report was not made", sentence(messageOf(error)));
    }
  }
  const foot = (
    <>
      <Button kind={bound ? "primary" : undefined} disabled={!isSettled} onPress={saveReport}>
        Download the report
      </Button>
      It quotes your documents, and is as confidential as they are.
    </>
  );
  return (
    <Panel title="What may have been missed" foot={foot}>
      <p ref={statementRef} tabIndex={-1} class={bound ? "statement" : undefined}>
        {statement}
      </p>
      {left.length > 0 && (
        <p>
          <Button kind="primary" onPress={onCheck}>
            Check the sample: {count(left.length)} left
          </Button>
        </p>
      )}
      {!canFinish && remaining > 0 && isSettled && (
        <SamplePlan inquiry={inquiry} standing={standing} onDrawn={onCheck} />
      )}
      <Uncovered inquiry={inquiry} files={standing.uncovered} />
    </Panel>
  );
}

const uncoveredNamed = 50;

function Uncovered({ inquiry, files }: { inquiry: Inquiry; files: Standing["uncovered"] }) {
  if (files.length === 0) return null;
  return (
    <details open={files.length <= 5}>
      <summary>Not covered, and never counted as clear: {counted(files.length, "file")}</summary>
      <ul aria-label="Not covered" translate={false}>
        {files.slice(0, uncoveredNamed).map(({ key, cause }) => (
          <li key={key}>
            <strong>{inquiry.sources.get(key)?.name}</strong>: {cause}
          </li>
        ))}
      </ul>
      {files.length > uncoveredNamed && <p>The report lists them all.</p>}
    </details>
  );
}
