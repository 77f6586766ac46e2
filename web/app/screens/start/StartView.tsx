import { Button } from "../../../ui/Button.js";
import { counted } from "../../../ui/format.js";
import { Lead } from "../../parts/Lead.js";
import { Panel } from "../../parts/Panel.js";
import { useVisit } from "../../visit/context.js";
import { OwnCategories } from "./OwnCategories.js";

export function StartView() {
  return (
    <>
      <Lead title="What would you like to do?" />
      <EarlierWork />
      <div class="desk start">
        <OwnCategories />
        <div class="other-jobs">
          <ReadySchemes />
          <Panel title="Find clauses">
            <p>
              <a href="#find">Find every passage on an issue</a>, and state what may have been missed. Or{" "}
              <a href="#clauses">compare contracts by their clauses</a>.
            </p>
          </Panel>
          <Panel title="Try a text">
            <p>Paste a text, and see its topics and the words behind them.</p>
            <p>
              <a href="#paste">Paste a text</a>
            </p>
          </Panel>
        </div>
      </div>
    </>
  );
}

function EarlierWork() {
  const { workspace, model, catalogue, filing } = useVisit();
  const [offer, { reviewed }] = [model.offer.value, filing.counts.value];
  if (!offer || !(offer.isList ?? reviewed > 0)) return null;
  return (
    <p class="earlier-work" translate={false}>
      <a href="#documents">Go on with “{catalogue.nameOf(offer)}”</a>:{" "}
      {counted(workspace.documents.listed().size, "document")}, {counted(reviewed, "review")}.
    </p>
  );
}

function ReadySchemes() {
  const { catalogue, model, route } = useVisit();
  const offers = catalogue.offers.value.filter(({ entry }) => entry);
  return (
    <Panel title="Use a ready scheme">
      <p>File your documents under a scheme that has been learned already.</p>
      <ul class="ready-schemes" translate={false}>
        {offers.map((offer) => (
          <li key={offer.key}>
            <Button
              kind="link"
              onPress={() => {
                if (offer.key !== model.offer.value?.key) model.choose(offer);
                route.go("documents");
              }}
            >
              {catalogue.nameOf(offer)}
            </Button>
          </li>
        ))}
      </ul>
      <p class="hint">If you have saved a model or a workspace, drop its file on this page.</p>
    </Panel>
  );
}
