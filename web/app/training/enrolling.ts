import { batch } from "@preact/signals";
import type { Topic } from "pandect";
import { count, counted } from "../../ui/format.js";
import type { Filing } from "../filing/filing.js";
import { listOffer } from "../models/catalogue.js";
import type { OpenModel, Surroundings } from "../models/open-model.js";
import type { Taxonomy } from "../models/taxonomy.js";
import { categoryOf, findCategory } from "../workspace/categories.js";
import { documentLimit } from "../workspace/documents.js";
import { only, undecided } from "../workspace/verdicts.js";
import { byContent, type Example } from "./example-set.js";
import { freeTitle } from "./new-list.js";

interface Needs extends Surroundings {
  model: OpenModel;
  taxonomy: Taxonomy;
  filing: Filing;
}

/** Lists documents that were sorted elsewhere, each as confirmed under its labels. Returns whether it could. */
export function enrol(examples: Example[], asNewList: boolean, needs: Needs): boolean {
  const { workspace, catalogue, model, taxonomy, filing, notices } = needs;
  const listed = workspace.documents.listed();
  if (listed.size + examples.filter(({ found }) => !listed.has(found.id)).length > documentLimit) {
    notices.announce(
      "The examples were not added",
      `The list would pass its limit of ${count(documentLimit)} documents.`,
    );
    return false;
  }
  const known: Topic[] = asNewList ? [] : [...taxonomy.original.value.values()];
  const topics = new Map<string, Topic>();
  for (const label of new Set(examples.flatMap(({ labels }) => labels))) {
    const topic = findCategory(known, label) ?? { id: label, name: label };
    if (!known.includes(topic)) known.push(topic);
    topics.set(label, topic);
  }
  if (known.length < 2) {
    notices.announce("The examples were not added", "They need at least two different labels between them.");
    return false;
  }

  const groups = [...byContent(examples).values()].map((copies) => ({
    ids: copies.map(({ found }) => found.id),
    own: [...new Set(copies.flatMap(({ labels }) => labels.flatMap((label) => topics.get(label) ?? [])))],
  }));
  batch(() => {
    if (asNewList) {
      const several = groups.some(({ own }) => own.length > 1);
      model.choose(
        listOffer(
          workspace.categories.create({ title: freeTitle(catalogue), several, categories: known.map(categoryOf) }),
        ),
      );
    }
    workspace.documents.add(examples);
    for (const { found, file } of examples) filing.intake.keepFile(found, file);
    const decisions = groups.flatMap(({ ids, own }) => {
      const copies = ids.flatMap((id) => listed.get(id) ?? []);
      const [document] = copies;
      // A verdict that was given here outranks a file's label.
      const isWanted = document && own.length > 0 && !workspace.reviews.of(model.scheme.value ?? "", document.content);
      return isWanted ? [{ document, copies, verdicts: only(undecided("", []), own) }] : [];
    });
    const scheme = taxonomy.scheme.value;
    if (scheme) workspace.reviews.confirmAll(scheme, decisions, `adding ${counted(decisions.length, "example")}`);
  });
  return true;
}
