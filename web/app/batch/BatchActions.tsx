import { Button } from "../components/Button.js";
import { exportRows } from "../export/exports.js";
import { count } from "../format.js";
import { announce } from "../notices.js";
import { canOpen, openDocument } from "../review/tour.js";
import { placed } from "../schemes/taxonomy.js";
import { shownEntries } from "./entries.js";
import { rows } from "./rows.js";
import { clearBatch } from "./run.js";
import { visibleRows } from "./view.js";

function exportSheet(): void {
  void exportRows(visibleRows.value, "csv", placed);
}

function exportCorpus(): void {
  void exportRows(visibleRows.value, "jsonl", placed);
  const textless = visibleRows.value.filter(({ review, text }) => review && text === undefined).length;
  if (textless === 0) return;
  const remedy = "Add their files again and export once more, if you mean to train on them.";
  announce("Some exported rows have labels but no text", `Rows without text: ${count(textless)}. ${remedy}`);
}

export function BatchActions() {
  const visible = visibleRows.value;
  const next = visible.find((row) => row.status === "open" && canOpen(row));
  const part = visible.length < rows.value.length ? ` (${count(visible.length)} shown)` : "";
  return (
    <div class="controls">
      <Button disabled={shownEntries.value.length === 0} onPress={clearBatch} title="Reviewed documents stay listed">
        Clear the list
      </Button>
      <Button disabled={visible.length === 0} onPress={exportSheet}>
        Export CSV{part}
      </Button>
      <Button disabled={visible.length === 0} onPress={exportCorpus}>
        Export JSON Lines{part}
      </Button>
      <Button
        kind="primary"
        disabled={!next}
        onPress={() => {
          if (next) openDocument(next.key);
        }}
      >
        Start reviewing
      </Button>
    </div>
  );
}
