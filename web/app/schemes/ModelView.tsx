import type { Classifier } from "pandect";
import { Button } from "../components/Button.js";
import { Lead } from "../components/Lead.js";
import { Panel } from "../components/Panel.js";
import { FileButton } from "../files/FileButton.js";
import { saveFile } from "../files/save.js";
import { companion } from "../transformer/companion.js";
import { TransformerBar } from "../transformer/TransformerBar.js";
import { Disclosure } from "./Disclosure.js";
import { ModelCard } from "./ModelCard.js";
import { ModelStatus } from "./ModelStatus.js";
import { dismissOwn, openModelFile } from "./own.js";
import { SchemeBar } from "./SchemeBar.js";
import { classifier, reopen, scheme, type Scheme } from "./schemes.js";

export function ModelView() {
  return (
    <>
      <Lead title="The model in use">
        <div class="controls">
          <SchemeBar />
          <FileButton
            label="Open a model"
            pick="file"
            accept=".pandect"
            onPick={([picked]) => picked && void openModelFile(picked.file)}
          />
        </div>
      </Lead>
      <TransformerBar />
      <ModelStatus />
      {classifier.value && scheme.value && (
        <div class="halves">
          <ModelCard title="About this model" info={classifier.value.info} />
          <Contents model={classifier.value} of={scheme.value} />
          {companion.value.status === "ready" && (
            <ModelCard title="About the transformer" info={companion.value.classifier.info} />
          )}
        </div>
      )}
    </>
  );
}

function Contents({ model, of }: { model: Classifier; of: Scheme }) {
  const { source, title } = of;
  const actions = source instanceof Blob && (
    <>
      <Button
        onPress={() => {
          saveFile(`${title}.pandect`, source);
        }}
      >
        Save a copy
      </Button>
      <Button
        onPress={() => {
          dismissOwn(of);
        }}
      >
        Remove from this page
      </Button>
    </>
  );
  return (
    <Panel title="What this model reveals" foot={actions}>
      {model.info.method === "transformer" && (
        <p>A transformer can also memorise passages of its training documents, and no search shows which.</p>
      )}
      {model.info.keeps_documents && (
        <p>
          <strong>This model holds the word counts of single training documents.</strong> Share it only with those who
          may read them.
        </p>
      )}
      <Disclosure model={model} retry={reopen} />
    </Panel>
  );
}
