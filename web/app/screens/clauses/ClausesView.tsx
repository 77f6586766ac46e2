import { Button } from "../../../ui/Button.js";
import { AddButtons } from "../../parts/AddButtons.js";
import { Lead } from "../../parts/Lead.js";
import { ModelStatus } from "../../parts/ModelStatus.js";
import { NoDocuments } from "../../parts/NoDocuments.js";
import { Obstacles } from "../../parts/Obstacles.js";
import { SchemeBar } from "../../parts/SchemeBar.js";
import { useVisit } from "../../visit/context.js";
import { sheetOf, type Kind } from "./cells.js";
import { ClauseTable } from "./ClauseTable.js";

export function ClausesView() {
  const { model, taxonomy, filing, isLoaded } = useVisit();
  const kinds = model.classifier.value?.info.by_label
    ?.map((kind) => ({ ...kind, name: taxonomy.placed(kind).name }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <>
      <Lead title="Clauses">
        <SchemeBar />
      </Lead>
      <ModelStatus />
      <Obstacles />
      {!kinds && model.state.value.status !== "loading" && <OtherScheme />}
      {kinds && (filing.rows.value.length > 0 ? <Comparison kinds={kinds} /> : isLoaded.value && <NoDocuments />)}
    </>
  );
}

function OtherScheme() {
  const { catalogue, model } = useVisit();
  const offers = catalogue.offers.value.filter(({ entry }) => entry?.reads_passages);
  return (
    <section class="drop-hint large">
      <h2>Compare documents by their clauses</h2>
      <p>
        This takes a scheme that has learned where clauses stand.{" "}
        {offers.length > 0
          ? "Your documents stay, and so do your reviews under the present scheme."
          : "This site offers none. If you have such a model, drop its file on this page."}
      </p>
      {offers.map((offer) => (
        <Button key={offer.key} kind="primary" onPress={model.choose.bind(model, offer)}>
          Use “{catalogue.nameOf(offer)}”
        </Button>
      ))}
    </section>
  );
}

function Comparison({ kinds }: { kinds: Kind[] }) {
  const { filing } = useVisit();
  const [rows, { waiting }] = [filing.rows.value, filing.counts.value];
  const save = (format: "csv" | "xlsx") => () =>
    filing.leaving.saveTable("pandect-clauses", sheetOf(rows, kinds), format);
  return (
    <section class="panel" aria-label="The table of clauses">
      <div class="panel-head">
        <AddButtons />
        <div class="controls">
          <Button disabled={waiting > 0} onPress={save("xlsx")}>
            Export Excel
          </Button>
          <Button disabled={waiting > 0} onPress={save("csv")}>
            Export CSV
          </Button>
        </div>
      </div>
      <p class="notice">
        <strong>“None found” does not mean that there is none.</strong> Under each kind stands how often the model finds
        it in a document that has it. To go through one issue and state what may have been missed, use{" "}
        <a href="#find">Find</a>.
      </p>
      <ClauseTable kinds={kinds} />
    </section>
  );
}
