import type { Classifier } from "pandect";
import { useState } from "preact/hooks";
import { languageName, megabytes, sentence } from "../format.js";
import type { ModelEntry } from "../models/manifest.js";
import type { Models } from "../models/useModels.js";
import { usePrediction } from "../usePrediction.js";
import { Failure } from "./Failure.js";
import { Findings } from "./Findings.js";

export function TopicsPanel({ models, text }: { models: Models; text: string }) {
  const { state, chosen, retry } = models;
  const [wantedLanguage, setWantedLanguage] = useState("");
  const languages = state.status === "ready" ? state.classifier.info.languages : [];
  const language = languages.includes(wantedLanguage) ? wantedLanguage : "";

  return (
    <section class="panel topics" aria-labelledby="topics-heading">
      <div class="panel-head">
        <h2 id="topics-heading">Topics</h2>
        <LanguageChooser languages={languages} language={language} onLanguage={setWantedLanguage} />
      </div>
      {state.status === "loading" && <Download model={chosen} loaded={state.loaded} />}
      {state.status === "failed" && (
        <Failure title="The model could not be loaded" cause={state.message} retry={retry} />
      )}
      {state.status === "ready" && !text && <p class="placeholder">Ready. Topics appear here as you type or paste.</p>}
      {state.status === "ready" && text && (
        <LiveTopics classifier={state.classifier} text={text} language={language} retry={retry} />
      )}
    </section>
  );
}

function LanguageChooser(props: { languages: string[]; language: string; onLanguage: (code: string) => void }) {
  if (props.languages.length === 0) return null;
  return (
    <label class="choice">
      Names
      <select
        value={props.language}
        onChange={(event) => {
          props.onLanguage(event.currentTarget.value);
        }}
      >
        <option value="">Original</option>
        {props.languages.map((code) => (
          <option key={code} value={code}>
            {languageName(code)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Download({ model, loaded }: { model?: ModelEntry; loaded: number }) {
  if (!model) return <p class="placeholder">Looking for models…</p>;
  return (
    <label class="placeholder">
      {loaded < model.bytes
        ? `Downloading the model: ${megabytes(loaded)} of ${megabytes(model.bytes)}`
        : "Checking the model…"}
      <progress value={loaded} max={model.bytes} />
    </label>
  );
}

function LiveTopics(props: { classifier: Classifier; text: string; language: string; retry: () => void }) {
  const { outcome, busy } = usePrediction(props.classifier, props.text, props.language);
  if (!outcome) return <p class="placeholder">Reading…</p>;
  if ("failure" in outcome) {
    return <Failure title="This text could not be classified" cause={sentence(outcome.failure)} retry={props.retry} />;
  }
  return <Findings prediction={outcome.prediction} busy={busy} />;
}
