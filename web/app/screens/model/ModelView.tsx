import type { Classifier } from "pandect";
import { modelExtension } from "../../models/own-models.js";
import { Disclosure } from "../../parts/Disclosure.js";
import { FileButton } from "../../parts/FileButton.js";
import { Lead } from "../../parts/Lead.js";
import { ModelStatus } from "../../parts/ModelStatus.js";
import { Panel } from "../../parts/Panel.js";
import { SchemeBar } from "../../parts/SchemeBar.js";
import { TransformerBar } from "../../parts/TransformerBar.js";
import { useVisit } from "../../visit/context.js";
import { ModelCard } from "./ModelCard.js";
import { OwnModelActions } from "./OwnModelActions.js";
import { TaughtPanels } from "./TaughtPanels.js";

export function ModelView() {
  const { model, companion, ownModels, filing } = useVisit();
  const [classifier, own] = [model.classifier.value, model.offer.value?.own];
  return (
    <>
      <Lead title="The model in use">
        <div class="controls">
          <SchemeBar />
          <FileButton
            label="Open a model"
            pick="file"
            accept={modelExtension}
            onPick={([picked]) => picked && void ownModels.open(picked.file)}
          />
        </div>
      </Lead>
      <TransformerBar />
      {filing.lesson.isActive.value && <TaughtPanels />}
      {own && <OwnModelActions own={own} />}
      <ModelStatus />
      {classifier && (
        <div class="halves">
          <ModelCard title="About this model" info={classifier.info} />
          <Contents classifier={classifier} />
          {companion.state.value.status === "ready" && (
            <ModelCard title="About the transformer" info={companion.state.value.classifier.info} />
          )}
        </div>
      )}
    </>
  );
}

function Contents({ classifier }: { classifier: Classifier }) {
  const { model } = useVisit();
  return (
    <Panel title="What this model reveals">
      {classifier.info.method === "transformer" && (
        <p>A transformer can also memorise passages of its training documents, and no search shows which.</p>
      )}
      {classifier.info.keeps_documents && (
        <p>
          <strong>This model holds the word counts of single training documents.</strong> Share it only with those who
          may read them.
        </p>
      )}
      <Disclosure model={classifier} retry={() => void model.reopen()} />
    </Panel>
  );
}
