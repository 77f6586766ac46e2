import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { confidential, SettledField } from "../../../ui/fields.js";
import { counted, messageOf, sentence } from "../../../ui/format.js";
import { pageOf, Pager } from "../../../ui/Pager.js";
import { Failure } from "../../parts/Failure.js";
import { HowMany } from "../../parts/HowMany.js";
import { Lead } from "../../parts/Lead.js";
import { Panel } from "../../parts/Panel.js";
import { UndoButtons, Undone } from "../../parts/UndoButtons.js";
import { useUndoShortcuts } from "../../parts/useShortcuts.js";
import { typedCategories } from "../../training/new-list.js";
import { useVisit } from "../../visit/context.js";
import type { CategoryList } from "../../workspace/format.js";
import { CategoryLine } from "./CategoryLine.js";

export function CategoriesView() {
  const { model, route, isLoaded } = useVisit();
  const list = model.categories.value;
  useUndoShortcuts();
  return (
    <>
      <Lead title="Your categories">
        <div class="controls">
          <Undone />
          <UndoButtons />
          <Button kind="primary" onPress={route.go.bind(route, "documents", undefined)}>
            Back to the documents
          </Button>
        </div>
      </Lead>
      {list && <Editor list={list} />}
      {!list && isLoaded.value && (
        <p>
          The chosen scheme is a model, whose topics are fixed. <a href="#start">Make a list of your own.</a>
        </p>
      )}
    </>
  );
}

function Editor({ list }: { list: CategoryList }) {
  const { workspace, questions, route } = useVisit();
  const { categories } = workspace;
  const [page, setPage] = useState(0);
  const all = categories.of(list.scheme);
  const shown = pageOf(all, 30, page);
  async function discard() {
    const stakes = `Its ${counted(workspace.reviews.under(list.scheme).size, "review")} will go with it. Your documents stay listed.`;
    if (!(await questions.ask({ title: `Delete “${list.title}”?`, stakes, yes: "Delete it", no: "Keep it" }))) return;
    categories.discard(list);
    route.go("documents");
  }
  const foot = (
    <Button kind="danger" onPress={discard}>
      Delete the whole list
    </Button>
  );
  return (
    <Panel title={counted(all.length, "name")} foot={foot}>
      <div class="controls spread">
        <SettledField
          label="The list's name"
          value={list.title}
          onChange={(title) => {
            if (title) categories.describe(list.scheme, { title });
          }}
        />
        <HowMany
          several={list.several}
          onChange={(several) => {
            categories.describe(list.scheme, { several });
          }}
        />
      </div>
      <p class="hint">A description and other names help most while a category has few reviewed documents.</p>
      <ul class="categories" aria-label="Categories" translate={false}>
        {shown.items.map((category, at) => (
          <CategoryLine key={`${shown.start + at} ${all.length}`} scheme={list.scheme} category={category} all={all} />
        ))}
      </ul>
      <Pager shown={shown} turnTo={setPage} />
      <Adding scheme={list.scheme} />
    </Panel>
  );
}

function Adding({ scheme }: { scheme: string }) {
  const { workspace, offline } = useVisit();
  const [text, setText] = useState("");
  const [failure, setFailure] = useState("");
  async function add() {
    try {
      await offline.codeAtHand;
      // One line is one name here, commas and all.
      workspace.categories.add(
        scheme,
        await typedCategories(`${text.trim()}\n${text.trim().includes("\n") ? "" : text}`),
      );
      setText("");
      setFailure("");
    } catch (error) {
      setFailure(sentence(messageOf(error)));
    }
  }
  return (
    <>
      <label class="field">
        <span>More categories, one to a line</span>
        <textarea
          {...confidential}
          rows={2}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
          }}
        />
      </label>
      <div class="controls">
        <Button disabled={!text.trim()} onPress={add}>
          Add them
        </Button>
      </div>
      {failure && <Failure title="Nothing was added" cause={failure} />}
    </>
  );
}
