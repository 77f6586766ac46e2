import { Button } from "../../../ui/Button.js";
import { confidential } from "../../../ui/fields.js";
import { count, counted } from "../../../ui/format.js";
import { AddButtons } from "../../parts/AddButtons.js";
import { Failure } from "../../parts/Failure.js";
import { FileButton } from "../../parts/FileButton.js";
import { HowMany } from "../../parts/HowMany.js";
import { Panel } from "../../parts/Panel.js";
import { useVisit } from "../../visit/context.js";

const madeUpList = ["Leases", "Employment contracts", "Loan agreements", "Board minutes"].join("\n");

export function OwnCategories() {
  const { newList, route } = useVisit();
  const { text, several, failure, isBusy } = newList;
  async function begin() {
    const hasStayed = route.watchStay();
    if ((await newList.create()) && hasStayed()) route.go("documents");
  }
  const foot = (
    <>
      <Button kind="primary" disabled={isBusy.value} onPress={begin}>
        Sort into these categories
      </Button>
      <a href="#examples">Or start from files that are sorted already</a>
    </>
  );
  return (
    <Panel title="Sort my files into my own categories" foot={foot}>
      <p>Name your categories and drop a folder. Correct a few dozen documents, and leave with sorted folders.</p>
      <label class="field">
        <span>Your categories, one to a line</span>
        <textarea
          {...confidential}
          rows={7}
          placeholder={madeUpList}
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </label>
      <div class="controls spread">
        <HowMany several={several.value} onChange={(wish) => (several.value = wish)} />
        <FileButton
          label="Open a table or SKOS file"
          pick="file"
          onPick={([picked]) => picked && void newList.open(picked.file)}
        />
      </div>
      {failure.value && <Failure title="That did not work" cause={failure.value} />}
      <Suggestions />
    </Panel>
  );
}

function Suggestions() {
  const { workspace, filing, newList } = useVisit();
  const [texts, isReading] = [workspace.documents.texts().size, filing.intake.isReading.value];
  if (texts === 0 && !isReading) {
    return (
      <div class="controls spread">
        <p class="hint">No list yet? Add your files first, and Pandect suggests groups.</p>
        <AddButtons />
      </div>
    );
  }
  return (
    <>
      <div class="controls spread">
        <p class="hint" role="status">
          {isReading ? `Reading your files: ${count(texts)} so far.` : `${counted(texts, "document")} read.`}
        </p>
        <Button disabled={isReading || newList.isBusy.value} onPress={() => newList.suggest()}>
          Suggest groups from my files
        </Button>
      </div>
      <ul class="suggestions" aria-label="Suggested groups" translate={false}>
        {newList.suggestions.value.map(({ name, documents, samples }) => (
          <li key={name}>
            <strong>{name}</strong>
            <span class="hint">
              {counted(documents, "document")}, such as {samples.join(", ")}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
