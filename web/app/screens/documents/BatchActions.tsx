import { Button } from "../../../ui/Button.js";
import { count } from "../../../ui/format.js";
import { canOpen } from "../../filing/rows.js";
import { UndoButtons } from "../../parts/UndoButtons.js";
import { useVisit } from "../../visit/context.js";

export function BatchActions() {
  const { workspace, filing } = useVisit();
  const { documents } = workspace;
  const visible = filing.listing.visible.value;
  const next = visible.find((row) => row.status === "open" && canOpen(row));
  const part = visible.length < filing.rows.value.length ? ` (${count(visible.length)} shown)` : "";
  return (
    <div class="controls">
      <UndoButtons />
      <Button
        disabled={documents.listed().size === 0}
        onPress={documents.clear.bind(documents)}
        title="Reviewed documents stay listed"
      >
        Clear the list
      </Button>
      <Button disabled={visible.length === 0} onPress={() => filing.leaving.saveSheet(visible, "xlsx")}>
        Export Excel{part}
      </Button>
      <Button disabled={visible.length === 0} onPress={() => filing.leaving.saveSheet(visible, "csv")}>
        Export CSV{part}
      </Button>
      <Button disabled={visible.length === 0} onPress={filing.leaving.saveCorpus.bind(filing.leaving, visible)}>
        Export JSON Lines{part}
      </Button>
      <Button
        disabled={!next}
        onPress={() => {
          if (next) filing.tour.start(next.document.id);
        }}
      >
        Review in order
      </Button>
    </div>
  );
}
