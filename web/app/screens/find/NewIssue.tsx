import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { Choice, confidential, TextField } from "../../../ui/fields.js";
import { sentence } from "../../../ui/format.js";
import { Failure } from "../../parts/Failure.js";
import { Panel } from "../../parts/Panel.js";
import { useVisit } from "../../visit/context.js";
import { DocumentReader, type Reading } from "./DocumentReader.js";
import { SearchPanel } from "./SearchPanel.js";
import { useAnswer } from "./useAnswer.js";

export function NewIssue() {
  const [reading, read] = useState<Reading>();
  return (
    <>
      {reading && <DocumentReader reading={reading} onClose={read.bind(undefined, undefined)} />}
      <div class="desk" hidden={reading !== undefined}>
        <Description />
        <SearchPanel onRead={read} />
      </div>
    </>
  );
}

const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);

function Description() {
  const { workspace, catalogue, model, pile, route } = useVisit();
  const [[query, setQuery], [example, setExample], [kindId, setKindId]] = [useState(""), useState(""), useState("")];
  const offer = model.readsPassages.value
    ? model.offer.value
    : catalogue.offers.value.find(({ entry }) => entry?.reads_passages);
  const kinds = useAnswer(async () => (offer ? pile.kindsOf(offer) : []), [offer?.key]);
  const sorted = kinds.result?.toSorted((a, b) => a.name.localeCompare(b.name)) ?? [];
  const chosen = sorted.find(({ id }) => id === kindId);
  const isDescribed = hasWords(query + example) || chosen !== undefined;

  function start() {
    if (!isDescribed) return;
    const kind = chosen && offer && { id: chosen.id, name: chosen.name, offer: offer.key, scheme: offer.scheme ?? "" };
    const { id } = workspace.issues.start({ query: query.trim(), example: example.trim(), kind });
    route.go("find", id);
  }
  const foot = (
    <Button kind="primary" disabled={!isDescribed} onPress={start}>
      Start finding
    </Button>
  );
  return (
    <Panel title="What are you looking for?" foot={foot}>
      <p>Give any of these. The best passage comes up, and each yes or no of yours helps to choose the next.</p>
      <TextField
        label="The issue, in a few words"
        placeholder="For example: change of control"
        value={query}
        onChange={setQuery}
        onEnter={start}
      />
      <ExampleField value={example} onChange={setExample} />
      {offer && (
        <Choice
          label="A ready kind of clause"
          value={kindId}
          options={[["", "None"], ...sorted.map(({ id, name }): [string, string] => [id, name])]}
          onChange={setKindId}
        />
      )}
      {kinds.failure && (
        <Failure title="The ready kinds are not there" cause={sentence(kinds.failure)} retry={pile.retry.bind(pile)} />
      )}
    </Panel>
  );
}

export function ExampleField({ value, onChange }: { value: string; onChange: (text: string) => void }) {
  return (
    <label class="field">
      <span>An example of such a passage</span>
      <textarea
        {...confidential}
        rows={4}
        value={value}
        onInput={(event) => {
          onChange(event.currentTarget.value);
        }}
      />
    </label>
  );
}
