import { useLayoutEffect } from "preact/hooks";
import { Lead } from "../../parts/Lead.js";
import { useVisit } from "../../visit/context.js";
import { ExamplesPanel } from "./ExamplesPanel.js";
import { ResultPanel } from "./ResultPanel.js";
import { SavePanel } from "./SavePanel.js";
import { SettingsPanel } from "./SettingsPanel.js";

export function TrainView() {
  const { training, ended } = useVisit();
  const result = training.result.value;
  useLayoutEffect(
    () => () => {
      if (!ended.aborted) training.applyTitleIfMeant();
    },
    [],
  );
  return (
    <>
      <Lead title="Teach Pandect your own filing scheme" />
      <div class="halves">
        <ExamplesPanel />
        <SettingsPanel />
        {result && <ResultPanel result={result} />}
        {result && <SavePanel result={result} />}
      </div>
    </>
  );
}
