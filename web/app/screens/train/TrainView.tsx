import { Lead } from "../../parts/Lead.js";
import { useVisit } from "../../visit/context.js";
import { ExamplesPanel } from "./ExamplesPanel.js";
import { ResultPanel } from "./ResultPanel.js";
import { SavePanel } from "./SavePanel.js";
import { SettingsPanel } from "./SettingsPanel.js";

export function TrainView() {
  const result = useVisit().training.result.value;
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
