import { signal } from "@preact/signals";
import { suggestGroups } from "pandect";
import { readTopics } from "pandect/read";
import { messageOf, sentence } from "../../ui/format.js";
import { listOffer, type Catalogue } from "../models/catalogue.js";
import type { OpenModel, Surroundings } from "../models/open-model.js";
import type { Category } from "../workspace/format.js";

const usualTitle = "Our categories";
/** As `most_few_labels` in the core. */
const mostCategories = 500;
const enoughToGroup = 2000;

export function freeTitle({ offers }: Catalogue): string {
  const taken = new Set(offers.value.map(({ title }) => title));
  let title = usualTitle;
  for (let number = 2; taken.has(title); number++) title = `${usualTitle} ${number}`;
  return title;
}

const typedName = "the list";

export async function typedCategories(text: string): Promise<Category[]> {
  if (!text.trim()) throw new Error("type some categories first, one to a line");
  return readTopics(new File([text], typedName));
}

/** The list of categories that the user is writing. It outlasts a look at another screen. */
export class NewList {
  readonly text = signal("");
  readonly several = signal(false);
  readonly isBusy = signal(false);
  readonly failure = signal("");
  /** For each suggested name, a few documents of its group. */
  readonly suggestions = signal<{ name: string; documents: number; samples: string[] }[]>([]);
  /** From a file, with the ids and descriptions that the names alone would lose. */
  #opened: Category[] = [];
  readonly #needs: Surroundings & { model: OpenModel };

  constructor(needs: Surroundings & { model: OpenModel }) {
    this.#needs = needs;
  }

  open(file: File): Promise<boolean> {
    return this.#attempt(async () => {
      this.#opened = await readTopics(file);
      this.text.value = this.#opened.map(({ name }) => name).join("\n");
    });
  }

  suggest(): Promise<boolean> {
    const { workspace, ended } = this.#needs;
    return this.#attempt(async () => {
      const names = new Map([...workspace.documents.listed().values()].map(({ content, name }) => [content, name]));
      const all = [...workspace.documents.texts()];
      const pile = all.filter((_, at) => at % Math.ceil(all.length / enoughToGroup) === 0);
      const groups = await suggestGroups(
        pile.map(([, text]) => text),
        { signal: ended },
      );
      if (groups.length < 2) throw new Error("these documents are too few, or share too few words, to make groups of");
      const suggestions = groups.map(({ words, documents }) => ({
        name: words.join(", ").replace(/^./u, (first) => first.toUpperCase()),
        documents: Math.round((documents.length * all.length) / pile.length),
        samples: documents.slice(0, 3).flatMap((at) => names.get(pile[at]?.[0] ?? "") ?? []),
      }));
      // What the user has typed stays, and earlier suggestions go.
      const earlier = new Set([...this.suggestions.value, ...suggestions].map(({ name }) => name));
      const typed = this.text.value.split("\n").filter((line) => line.trim() && !earlier.has(line));
      this.text.value = [...typed, ...suggestions.map(({ name }) => name)].join("\n");
      this.suggestions.value = suggestions;
    });
  }

  /** Makes it the chosen scheme. */
  create(): Promise<boolean> {
    const { workspace, catalogue, model } = this.#needs;
    return this.#attempt(async () => {
      const categories = await this.#categories();
      if (categories.length < 2) throw new Error("give at least two categories, one to a line");
      if (categories.length > mostCategories) {
        throw new Error(`there are more than ${mostCategories} categories; so many can be learned only from examples`);
      }
      const list = workspace.categories.create({
        title: freeTitle(catalogue),
        several: this.several.value,
        categories,
      });
      model.choose(listOffer(list));
      [this.text.value, this.suggestions.value, this.#opened] = ["", [], []];
    });
  }

  async #categories(): Promise<Category[]> {
    const opened = this.#opened;
    if (opened.length > 0 && this.text.value === opened.map(({ name }) => name).join("\n")) return opened;
    const all = (await typedCategories(this.text.value)).map(
      (own) => opened.find(({ name }) => name === own.name) ?? own,
    );
    return all.map((own) => (all.some(({ id }) => id === own.parent) ? own : { ...own, parent: "" }));
  }

  async #attempt(work: () => Promise<void>): Promise<boolean> {
    if (this.isBusy.value) return false;
    [this.isBusy.value, this.failure.value] = [true, ""];
    try {
      await this.#needs.offline.codeAtHand;
      await work();
    } catch (error) {
      this.failure.value = sentence(messageOf(error));
    }
    this.isBusy.value = false;
    return !this.failure.value;
  }
}
