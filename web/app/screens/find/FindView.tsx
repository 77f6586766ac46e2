import { count, counted } from "../../../ui/format.js";
import { AddButtons } from "../../parts/AddButtons.js";
import { Lead } from "../../parts/Lead.js";
import { NoDocuments } from "../../parts/NoDocuments.js";
import { Obstacles } from "../../parts/Obstacles.js";
import { useVisit } from "../../visit/context.js";
import "./find.css";
import { titleOf } from "./inquiry.js";
import { IssueDesk } from "./IssueDesk.js";
import { NewIssue } from "./NewIssue.js";

export function FindView() {
  const { workspace, route, pile, isLoaded } = useVisit();
  if (!isLoaded.value) return <Lead title="Opening your work…" />;
  const issues = workspace.issues.all();
  const wanted = route.subject.value ?? workspace.settings.get("issue");
  const open = issues.find(({ id }) => id === wanted);
  return (
    <div class="find">
      <Lead title="Find">
        {issues.length > 0 && (
          <ul class="issues" aria-label="Issues" translate={false}>
            {issues.map((issue) => (
              <li key={issue.id}>
                <a href={`#find/${issue.id}`} aria-current={issue === open || undefined}>
                  {titleOf(issue, issues)}
                </a>
              </li>
            ))}
            <li>
              <a href="#find/new" aria-current={!open || undefined}>
                New issue
              </a>
            </li>
          </ul>
        )}
      </Lead>
      {pile.sources.value.size === 0 ? <NoDocuments /> : <PileStatus />}
      <Obstacles />
      {open ? <IssueDesk key={open.id} record={open} /> : <NewIssue />}
    </div>
  );
}

function PileStatus() {
  const { filing, workspace } = useVisit();
  const { documents } = workspace;
  const listed = [...documents.listed().values()];
  const unread = listed.filter(({ state, content }) => state !== "failed" && !documents.texts().has(content)).length;
  const isReading = filing.intake.isReading.value;
  return (
    <div class={unread > 0 && !isReading ? "pile-status notice" : "pile-status"}>
      <p>
        {isReading ? (
          `Reading your files: ${count(listed.length - unread)} of ${count(listed.length)}.`
        ) : unread > 0 ? (
          <>
            <strong>Add your files again:</strong> the page lacks the text of {counted(unread, "document")}. Your
            answers are kept. To keep texts through a reload, ask for that under <a href="#privacy">Privacy</a>.
          </>
        ) : (
          <>
            The list has <a href="#documents">{counted(listed.length, "document")}</a>.
          </>
        )}
      </p>
      <AddButtons />
    </div>
  );
}
