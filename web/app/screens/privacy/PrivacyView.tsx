import { Button } from "../../../ui/Button.js";
import { Checkbox } from "../../../ui/fields.js";
import { count } from "../../../ui/format.js";
import { Lead } from "../../parts/Lead.js";
import { Panel } from "../../parts/Panel.js";
import { useVisit } from "../../visit/context.js";
import { KeepPanel } from "./KeepPanel.js";

export function PrivacyView() {
  return (
    <>
      <Lead title="Your documents stay on this device" />
      <div class="halves privacy">
        <KeepPanel />
        <Stored />
        <Account />
      </div>
    </>
  );
}

function Account() {
  return (
    <Panel title="How privacy is ensured">
      <p>
        Your browser does all the reading, filing and training. The site only hands out the page and its models. There
        is no account, no cookie and no analytics.
      </p>
      <p>
        The page's security policy tells the browser to block any connection to another site, whether from the page or
        from the parts that read your files.
      </p>
      <p>
        <strong>To check it yourself,</strong> wait until the foot of the page says that it is ready to work offline.
        Then turn your network off, and carry on.
      </p>
      <p>
        A model that you save holds words from your documents, and clients' names may be among them. You can search
        those words, and leave any out, before you save it.
      </p>
    </Panel>
  );
}

function Stored() {
  const visit = useVisit();
  const { settings, reviews } = visit.workspace;
  async function erase() {
    const stakes =
      "Your list, your categories, your reviews, your issues and your own models will be gone from this browser, in every tab. Only what you have saved or exported will remain.";
    const question = { title: "Erase everything?", stakes, yes: "Erase now", no: "Keep them" };
    if (await visit.questions.ask(question)) visit.erase();
  }
  const eraseButton = (
    <Button kind="danger" onPress={erase}>
      Erase everything
    </Button>
  );
  return (
    <Panel title="What this browser stores" foot={eraseButton}>
      <p>
        A copy of the page and its models, OCR and the lexicon if you asked for them, and your choice of scheme, models
        and language.
      </p>
      <p>
        Your categories, the list of your files, and your reviews ({count(reviews.all().length)}). These hold each
        file's name, its topics and a fingerprint by which it is known again, but none of its text.
      </p>
      <p>Your issues under Find: the words that you typed, your answers and your samples, but no passage's text.</p>
      {visit.isLoaded.value && (
        <Checkbox value={settings.get("remember") ?? false} onChange={settings.set.bind(settings, "remember")}>
          Also remember my documents' text and my own models
          <span class="hint">
            That includes an issue's pasted example. Anyone who can use this browser profile can then read them.
            Unticking deletes them.
          </span>
        </Checkbox>
      )}
    </Panel>
  );
}
