import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { Choice } from "../../../ui/fields.js";
import { count, counted } from "../../../ui/format.js";
import { AddButtons } from "../../parts/AddButtons.js";
import { Lead } from "../../parts/Lead.js";
import { Panel } from "../../parts/Panel.js";
import { Progress } from "../../parts/Progress.js";
import { ReadingOptions } from "../../parts/ReadingOptions.js";
import { enrol } from "../../training/enrolling.js";
import { awaitsAnswer, byContent } from "../../training/example-set.js";
import { useVisit } from "../../visit/context.js";
import { findCategory } from "../../workspace/categories.js";
import { SetLine } from "./SetLine.js";

export function ExamplesView() {
  const { examples } = useVisit();
  const [work, undecided] = [examples.reading.value, examples.sets.value.find(awaitsAnswer)];
  return (
    <>
      <Lead title="Start from files that are sorted already" />
      <Panel title="Your examples" foot={<Enrolment isReady={!work && !undecided} />}>
        <p>
          Use one folder of documents for each category, or a CSV or JSON Lines table with the columns <code>text</code>{" "}
          and <code>labels</code>. They join your list as reviewed documents, and teach as those do.
        </p>
        <AddButtons label="Add a table" />
        {work && (
          <Progress label={`Reading file ${count(work.done + 1)} of ${count(work.total)}`} {...work}>
            <Button
              onPress={() => {
                work.cancellation.abort();
              }}
            >
              Cancel
            </Button>
          </Progress>
        )}
        <ul class="example-sets" aria-label="Examples added" translate={false}>
          {examples.sets.value.map((set) => (
            <SetLine key={set.key} set={set} />
          ))}
        </ul>
        {undecided && (
          <p class="notice" translate={false}>
            First say which are the labels in {undecided.name}.
          </p>
        )}
        <ReadingOptions />
      </Panel>
    </>
  );
}

function Enrolment({ isReady }: { isReady: boolean }) {
  const visit = useVisit();
  const { examples, model, catalogue, taxonomy, route } = visit;
  const [chosen, setChosen] = useState<"new" | "present">();
  const [sets, offer] = [examples.sets.value, taxonomy.scheme.value && model.offer.value];
  const all = sets.flatMap(({ documents }) => documents);

  // A label that happens to be a ready scheme's topic does not make the examples that scheme's.
  const topics = offer && !offer.entry ? [...taxonomy.original.value.values()] : [];
  const isAlike = sets.some(({ labels }) => labels.slice(0, 100).some((label) => findCategory(topics, label)));
  const target = offer ? (chosen ?? (isAlike ? "present" : "new")) : "new";
  function add() {
    if (!enrol(all, target === "new", visit)) return;
    examples.sets.value = [];
    route.go("documents");
  }
  return (
    <div class="controls enrolment">
      {offer && (
        <Choice
          label="Their labels are"
          value={target}
          options={[
            ["new", "A new list of categories"],
            ["present", `Topics of “${catalogue.nameOf(offer)}”`],
          ]}
          onChange={setChosen}
        />
      )}
      <Button kind="primary" disabled={!isReady || all.length === 0} onPress={add}>
        Learn from {counted(byContent(all).size, "document")}
      </Button>
    </div>
  );
}
