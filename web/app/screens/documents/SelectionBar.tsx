import { Button } from "../../../ui/Button.js";
import { count } from "../../../ui/format.js";
import { canSelect } from "../../filing/selection.js";
import { topicsToAdd } from "../../parts/topics-to-add.js";
import { TopicSearch } from "../../parts/TopicSearch.js";
import { useVisit } from "../../visit/context.js";

export function SelectionBar() {
  const visit = useVisit();
  const { selection, listing } = visit.filing;
  const [ticked, possible] = [selection.rows.value.length, listing.visible.value.filter(canSelect)];
  if (possible.length === 0) return null;
  return (
    <div class="controls selection" role="group" aria-label="Many at once">
      <label class="check">
        <input
          type="checkbox"
          checked={ticked === possible.length}
          indeterminate={ticked > 0 && ticked < possible.length}
          onChange={(event) => {
            selection.set(possible, event.currentTarget.checked);
          }}
        />
        <span>Select all {count(possible.length)}</span>
      </label>
      {ticked > 0 && (
        <>
          <Button kind="primary" onPress={selection.confirm.bind(selection)}>
            Confirm {count(ticked)}
          </Button>
          <TopicSearch
            label={`Move ${count(ticked)} to`}
            placeholder="Choose or type"
            allowNew
            topics={() => topicsToAdd(visit)}
            onChoose={(topic) => {
              selection.moveTo(visit.model.task.value === "chain" ? [...(topic.path ?? []), topic] : [topic]);
            }}
          />
          <Button onPress={selection.moveTo.bind(selection, [])}>Move to None of these</Button>
        </>
      )}
    </div>
  );
}
