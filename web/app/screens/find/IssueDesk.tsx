import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { counted, sentence } from "../../../ui/format.js";
import { Failure } from "../../parts/Failure.js";
import { useVisit } from "../../visit/context.js";
import type { IssueRecord } from "../../workspace/format.js";
import { AssurancePanel } from "./AssurancePanel.js";
import { DocumentReader, type Reading } from "./DocumentReader.js";
import { FindsPanel } from "./FindsPanel.js";
import { useInquiry, type Inquiry } from "./inquiry.js";
import { PassagePanel } from "./PassagePanel.js";
import { SampleCheck } from "./SampleCheck.js";
import { SearchPanel } from "./SearchPanel.js";

export function IssueDesk({ record }: { record: IssueRecord }) {
  const { workspace, pile } = useVisit();
  const inquiry = useInquiry(record);
  const [reading, read] = useState<Reading>();
  const [isChecking, setChecking] = useState(false);
  useLayoutEffect(() => {
    workspace.settings.set("issue", record.id);
  }, []);

  // Back from the sample, the user wants to see what it has shown.
  const statement = useRef<HTMLParagraphElement>(null);
  const wasChecking = useRef(false);
  useLayoutEffect(() => {
    if (wasChecking.current) {
      statement.current?.focus({ preventScroll: true });
      statement.current?.closest("section")?.scrollIntoView({ block: "nearest" });
    }
    wasChecking.current = isChecking;
  }, [isChecking]);

  const { failure } = inquiry.standing;
  const isAway = isChecking || reading !== undefined;
  return (
    <>
      {failure && (
        <Failure title="The issue could not be opened" cause={sentence(failure)} retry={pile.retry.bind(pile)} />
      )}
      {isChecking && <SampleCheck inquiry={inquiry} onClose={setChecking.bind(undefined, false)} />}
      {reading && <DocumentReader reading={reading} inquiry={inquiry} onClose={read.bind(undefined, undefined)} />}
      {/* It is only hidden, so that a search and its page outlast a look at a document. */}
      <div class="desk" hidden={isAway}>
        <div class="stack">
          {!isAway && <PassagePanel inquiry={inquiry} onRead={read} />}
          <AssurancePanel inquiry={inquiry} statementRef={statement} onCheck={setChecking.bind(undefined, true)} />
        </div>
        <div class="stack">
          <FindsPanel inquiry={inquiry} onRead={read} />
          <SearchPanel onRead={read} />
          <Removal inquiry={inquiry} />
        </div>
      </div>
    </>
  );
}

function Removal({ inquiry: { record, issue } }: { inquiry: Inquiry }) {
  const { workspace, questions, route } = useVisit();
  async function remove() {
    const stakes = `Its ${counted(issue.verdicts.length, "answer")} and ${counted(issue.samples.length, "sample")} go with it, and that cannot be undone. Your documents stay.`;
    if (!(await questions.ask({ title: "Remove this issue?", stakes, yes: "Remove it", no: "Keep it" }))) return;
    workspace.issues.remove(record);
    route.go("find", "new");
  }
  return (
    <p>
      <Button onPress={remove}>Remove this issue</Button>
    </p>
  );
}
