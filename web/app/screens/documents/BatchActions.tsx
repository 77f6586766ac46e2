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

export function Exports() {
  const { listing, leaving, rows } = useVisit().filing;
  const visible = listing.visible.value;
  const part = visible.length < rows.value.length ? ` (${count(visible.length)} shown)` : "";
  const formats = {
    Excel: () => leaving.saveSheet(visible, "xlsx"),
    CSV: () => leaving.saveSheet(visible, "csv"),
    "JSON Lines": leaving.saveCorpus.bind(leaving, visible),
    "Annif TSV": () => leaving.saveAnnif(visible),
    "Dublin Core": () => leaving.saveDublinCore(visible),
  };
  return (
    <div class="controls">
      {Object.entries(formats).map(([name, save]) => (
        <Button key={name} disabled={visible.length === 0} onPress={save}>
          Export {name}
          {part}
        </Button>
      ))}
    </div>
  );
}
