import { Button } from "../../../ui/Button.js";
import { percent, sentence } from "../../../ui/format.js";
import { canOpen, originalOf, statusNames, type Row } from "../../filing/rows.js";
import { canSelect } from "../../filing/selection.js";
import { addressOf } from "../../filing/tour.js";
import { Excerpt } from "../../parts/Excerpt.js";
import { FileFacts } from "../../parts/FileFacts.js";
import { languageName } from "../../parts/language-name.js";
import { useVisit } from "../../visit/context.js";
import { fullName } from "../../workspace/register.js";

export function DocumentLine({ row }: { row: Row }) {
  const { workspace, filing, taxonomy } = useVisit();
  const { document, label, topics, confidence, status, notes, review, text } = row;
  const [original, from] = [originalOf(row), filing.moved.value?.get(document.id)];
  const [match] = filing.listing.search.matches.value?.get(document.content) ?? [];
  const guess = row.answer?.prediction?.labels[0];
  const language = row.answer?.prediction?.language;
  return (
    <tr class={filing.tour.lastOpened === addressOf(document) ? "last-opened" : undefined}>
      <th scope="row" class="name">
        <div class="check">
          <input
            type="checkbox"
            aria-label={`Select ${label}`}
            disabled={!canSelect(row)}
            checked={filing.selection.has(row)}
            onChange={(event) => {
              filing.selection.set([row], event.currentTarget.checked);
            }}
          />
          {canOpen(row) ? (
            <Button kind="link" onPress={filing.tour.start.bind(filing.tour, document.id)}>
              {label}
            </Button>
          ) : (
            label
          )}
        </div>
        {document.table && <span class="hint">in {document.table}</span>}
        {document.parent && <span class="hint">in {document.parent.split("/").at(-1)}</span>}
        <FileFacts row={row} />
        {language && <span class="hint">Read in {languageName(language)}</span>}
        {match && text && <Excerpt text={text} place={match} />}
        {original && <span class="hint">Copy of {fullName(original)}</span>}
        {review && text === undefined && <span class="hint">Its text is not in the page.</span>}
      </th>
      <td class="topics">
        {topics.map((topic) => (
          <span key={topic.id} class="chip">
            {taxonomy.placed(topic).name}{" "}
          </span>
        ))}
        {row.outcome === "unsure" && (
          <span class="hint">
            {topics.length === 0 && guess
              ? `Unsure, so it has no topic. The best guess is ${taxonomy.placed(guess).name}.`
              : "Unsure: this is only its best guess."}
          </span>
        )}
        {from && <span class="moved">Moved from {from.map((folder) => taxonomy.placed(folder).name).join("; ")}</span>}
        {review && topics.length === 0 && <span class="hint">No topic fits.</span>}
        {status === "waiting" && row.verdicts && <span class="hint">This is the earlier answer.</span>}
        {notes.length > 0 && (
          <span class={status === "failed" ? "fault" : "hint"}>{notes.map(sentence).join(" ")}</span>
        )}
        {!canOpen(row) && status !== "waiting" && (
          <Button
            kind="link"
            aria-label={`Remove ${label} from the list`}
            onPress={workspace.documents.remove.bind(workspace.documents, document)}
          >
            Remove
          </Button>
        )}
      </td>
      <td class="confidence">{confidence ? percent(confidence) : ""}</td>
      <td class="status">
        <span class={`badge ${status}`}>{statusNames[status]}</span>
      </td>
    </tr>
  );
}
