import { Button } from "../../../ui/Button.js";
import { SettledField } from "../../../ui/fields.js";
import { counted } from "../../../ui/format.js";
import { TopicSearch } from "../../parts/TopicSearch.js";
import { useVisit } from "../../visit/context.js";
import { findCategory } from "../../workspace/categories.js";
import type { Category } from "../../workspace/format.js";

interface Props {
  scheme: string;
  category: Category;
  all: Category[];
}

export function CategoryLine({ scheme, category, all }: Props) {
  const { workspace, filing, questions, notices } = useVisit();
  const { categories } = workspace;
  const others = all.filter(({ id }) => id !== category.id);
  const verdicts = [...filing.lesson.syllabus.confirmed.value.values()];

  function mayGo(): boolean {
    if (others.length < 2) notices.announce("A list needs two categories", "Add another one first.");
    return others.length >= 2;
  }

  function merge({ id }: { id: string }) {
    const into = others.find((other) => other.id === id);
    if (into && mayGo()) categories.merge(scheme, category, into);
  }

  async function rename(name: string) {
    const namesake = findCategory(others, name);
    if (!namesake) {
      if (name) categories.edit(scheme, category, { name });
      return;
    }
    const stakes = `You have “${namesake.name}” already. Merging puts the documents of both under it.`;
    const question = { title: `Merge “${category.name}” into it?`, stakes, yes: "Merge them", no: "Keep both" };
    if (await questions.ask(question)) merge(namesake);
  }

  async function remove() {
    const alone = verdicts.filter((ids) => ids.length === 1 && ids[0] === category.id).length;
    const stakes = `${counted(alone, "document")} that you confirmed under it will be sorted again. To keep those verdicts, merge it into another category instead.`;
    const question = { title: `Delete “${category.name}”?`, stakes, yes: "Delete it", no: "Keep it" };
    if (mayGo() && (alone === 0 || (await questions.ask(question)))) categories.remove(scheme, category);
  }

  return (
    <li aria-label={category.name}>
      <SettledField label="Name" value={category.name} onChange={(name) => void rename(name)} />
      <SettledField
        label="Description"
        value={category.description}
        onChange={(description) => {
          categories.edit(scheme, category, { description });
        }}
      />
      <SettledField
        label="Other names, between semicolons"
        value={category.synonyms.join("; ")}
        onChange={(typed) => {
          categories.edit(scheme, category, { synonyms: typed.split(/[;|]/).flatMap((name) => name.trim() || []) });
        }}
      />
      <TopicSearch label="Merge into" placeholder="Another category" topics={() => others} onChoose={merge} />
      <Button aria-label={`Delete ${category.name}`} onPress={remove}>
        Delete
      </Button>
    </li>
  );
}
