import { AddButtons } from "../../parts/AddButtons.js";
import { Lead } from "../../parts/Lead.js";
import { OtherLanguages } from "../../parts/LexiconOffer.js";
import { SchemeBar } from "../../parts/SchemeBar.js";
import { TransformerBar } from "../../parts/TransformerBar.js";
import { DocumentPanel } from "./DocumentPanel.js";
import { TopicsPanel } from "./TopicsPanel.js";

export function PasteView() {
  return (
    <div class="paste">
      <Lead title="File a legal document under its topics">
        <SchemeBar />
      </Lead>
      <TransformerBar />
      <div class="desk">
        <DocumentPanel />
        <TopicsPanel />
      </div>
      <div class="drop-hint">
        <p>
          <strong>Have files?</strong> Drop PDFs, Word files, mail, a table, a zip or a whole folder anywhere on this
          page.
        </p>
        <AddButtons />
      </div>
      <OtherLanguages />
    </div>
  );
}
