import { AddButtons } from "../../parts/AddButtons.js";
import { Lead } from "../../parts/Lead.js";
import { OtherLanguages } from "../../parts/LexiconOffer.js";
import { ModelStatus } from "../../parts/ModelStatus.js";
import { NoDocuments } from "../../parts/NoDocuments.js";
import { Obstacles } from "../../parts/Obstacles.js";
import { ReadingOptions } from "../../parts/ReadingOptions.js";
import { SchemeBar } from "../../parts/SchemeBar.js";
import { TransformerBar } from "../../parts/TransformerBar.js";
import { UndoButtons, Undone } from "../../parts/UndoButtons.js";
import { useUndoShortcuts } from "../../parts/useShortcuts.js";
import { useVisit } from "../../visit/context.js";
import { BatchActions, Exports } from "./BatchActions.js";
import { BatchProgress } from "./BatchProgress.js";
import { BatchTable } from "./BatchTable.js";
import { Filters } from "./Filters.js";
import { FolderList } from "./FolderList.js";
import { OtherReviews } from "./OtherReviews.js";
import { SelectionBar } from "./SelectionBar.js";
import { Steps } from "./Steps.js";

export function DocumentsView() {
  const { filing, model, isLoaded } = useVisit();
  // Until their texts and reviews have come, the rows would ask to be added again or removed.
  const areRowsWhole = isLoaded.value && !model.isLooking.value;
  useUndoShortcuts();
  return (
    <div class="documents">
      <Lead title="Documents">
        <SchemeBar />
      </Lead>
      <TransformerBar />
      <ModelStatus />
      <OtherReviews />
      {filing.rows.value.length > 0 ? areRowsWhole && <Batch /> : isLoaded.value && <EmptyBatch />}
      <StorageAdvice />
      <ReadingOptions />
      <OtherLanguages />
    </div>
  );
}

function EmptyBatch() {
  const { workspace, model } = useVisit();
  const list = model.categories.value;
  const hasPast = (["undo", "redo"] as const).some((way) => workspace.history.next(way, model.scheme.value));
  return (
    <NoDocuments>
      {list && (
        <p class="hint" translate={false}>
          They will be sorted into:{" "}
          {list.categories
            .slice(0, 20)
            .map(({ name }) => name)
            .join("; ")}
          {list.categories.length > 20 && "; …"}. <a href="#categories">Edit the categories</a>
        </p>
      )}
      {hasPast && (
        <div class="controls">
          <UndoButtons />
          <Undone />
        </div>
      )}
    </NoDocuments>
  );
}

function Batch() {
  return (
    <>
      <Steps />
      <Obstacles />
      <div class="pile">
        <FolderList />
        <section class="panel" aria-label="The list of documents">
          <div class="panel-head">
            <AddButtons />
            <BatchActions />
            <Exports />
          </div>
          <BatchProgress />
          <Filters />
          <SelectionBar />
          <BatchTable />
        </section>
      </div>
    </>
  );
}

function StorageAdvice() {
  const { filing, storage } = useVisit();
  if (filing.counts.value.reviewed === 0 || storage.persistence.isGranted.value !== false) return null;
  return (
    <p class="aside">
      This browser has not agreed to keep your reviews for good. <a href="#privacy">Save your workspace as a file</a>{" "}
      when you stop.
    </p>
  );
}
