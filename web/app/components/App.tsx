import { useState } from "preact/hooks";
import { examplesFor } from "../models/examples.js";
import { useModels } from "../models/useModels.js";
import { DocumentPanel } from "./DocumentPanel.js";
import { ModelCard } from "./ModelCard.js";
import { ModelChooser } from "./ModelChooser.js";
import { TopicsPanel } from "./TopicsPanel.js";

export function App() {
  const models = useModels();
  const [text, setText] = useState("");

  return (
    <>
      <header class="masthead">
        <div class="column">
          <h1>Pandect</h1>
          <p>Your text stays on this device. Nothing is uploaded or stored.</p>
        </div>
      </header>
      <main class="column">
        <div class="lead">
          <p>File a legal document under its topics.</p>
          <ModelChooser models={models} />
        </div>
        <div class="desk">
          <DocumentPanel text={text} onText={setText} examples={examplesFor(models.chosen)} />
          <TopicsPanel models={models} text={text} />
        </div>
        {models.state.status === "ready" && <ModelCard info={models.state.classifier.info} />}
      </main>
      <footer class="column">Topics are a statistical model's proposals. Check them before you rely on them.</footer>
    </>
  );
}
