import { Lead } from "../components/Lead.js";
import { ExamplesPanel } from "./ExamplesPanel.js";
import { ResultPanel } from "./ResultPanel.js";
import { SavePanel } from "./SavePanel.js";
import { SettingsPanel } from "./SettingsPanel.js";
import { result } from "./training.js";

export function TrainView() {
  return (
    <>
      <Lead title="Teach Pandect your own filing scheme" />
      <div class="halves">
        <ExamplesPanel />
        <SettingsPanel />
        {result.value && <ResultPanel result={result.value} />}
        {result.value && <SavePanel result={result.value} />}
      </div>
    </>
  );
}
