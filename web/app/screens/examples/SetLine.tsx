import { Button } from "../../../ui/Button.js";
import { Checkbox } from "../../../ui/fields.js";
import { count, counted } from "../../../ui/format.js";
import { awaitsAnswer, byContent, type ExampleSet } from "../../training/example-set.js";
import type { LoneFolder } from "../../training/folders.js";
import { useVisit } from "../../visit/context.js";

const problemsShown = 20;
const namesShown = 6;

const someOf = (names: string[]) => names.slice(0, namesShown).join(", ") + (names.length > namesShown ? ", …" : "");

export function SetLine({ set }: { set: ExampleSet }) {
  const { examples, readingOptions } = useVisit();
  const { key, name, documents, labels, problems, folder, choices } = set;
  return (
    <li>
      <div>
        <strong>{name}</strong>
        {!awaitsAnswer(set) &&
          `: ${counted(byContent(documents).size, "document")}, ${counted(labels.length, "label")}`}
        {labels.length > 0 && <span class="hint">{someOf(labels)}</span>}
        {folder && <FolderQuestion set={set} folder={folder} />}
        {set.hasSubfolders && (
          <Checkbox
            value={choices.subfolders}
            onChange={(subfolders) => {
              examples.chooseFolders(key, { subfolders });
            }}
          >
            Make the folders inside a label's folder labels too
            <span class="hint">Their names go into the model, so not if they are clients' names.</span>
          </Checkbox>
        )}
        {problems.slice(0, problemsShown).map((problem) => (
          <span key={problem} class="fault">
            {problem}
          </span>
        ))}
        {problems.length > problemsShown && (
          <span class="fault">and {count(problems.length - problemsShown)} more</span>
        )}
        {set.files.some(({ error }) => error) && (
          <Button
            kind="link"
            onPress={() => {
              examples.retry(key, readingOptions);
            }}
          >
            Try the failed ones again
          </Button>
        )}
      </div>
      <Button
        aria-label={`Remove ${name}`}
        onPress={() => {
          examples.remove(key);
        }}
      >
        Remove
      </Button>
    </li>
  );
}

function FolderQuestion({ set: { key, choices }, folder }: { set: ExampleSet; folder: LoneFolder }) {
  const { examples } = useVisit();
  const answers = [
    ["labels", `Each folder in it is a label: ${someOf(folder.inner)}`],
    ["label", `All of it has one label: ${folder.name}`],
  ] as const;
  return (
    <fieldset class="folder-question">
      <legend>Which are the labels in {folder.name}?</legend>
      {answers.map(([kind, wording]) => (
        <label key={kind} class="check">
          <input
            type="radio"
            name={`folder ${key}`}
            checked={choices.kind === kind}
            onChange={() => {
              examples.chooseFolders(key, { kind, subfolders: false });
            }}
          />
          <span>{wording}</span>
        </label>
      ))}
    </fieldset>
  );
}
