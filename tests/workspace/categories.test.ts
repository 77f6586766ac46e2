import { expect, test } from "vitest";
import { categoryOf } from "../../web/app/workspace/categories.js";
import { describeScheme } from "../../web/app/workspace/schemes.js";
import { filed, only, undecided } from "../../web/app/workspace/verdicts.js";
import { madeUp } from "../cli/made-up.js";
import { Desk, textFile } from "./browser.js";

const named = (name: string) => categoryOf({ id: name, name });

async function sortedDesk(count: number, labelsOf: (at: number) => string[]) {
  const desk = new Desk();
  const { workspace } = desk;
  await desk.add(...Array.from({ length: count }, (_, at) => textFile(`${at}`, `text ${at}`)));
  const { scheme } = workspace.categories.create({
    title: "Ours",
    several: true,
    categories: ["a", "b", "c"].map(named),
  });
  const documents = [...workspace.documents.listed().values()];
  const decisions = documents.map((document, at) => {
    const verdicts = only(undecided("", [named("b")]), labelsOf(at).map(named));
    return { document, copies: [document], verdicts };
  });
  workspace.reviews.confirmAll(describeScheme(scheme, "Ours", "", []), decisions, "sorting");
  const state = () =>
    documents.map(({ content }) => {
      const review = workspace.reviews.of(scheme, content);
      return (
        review &&
        filed(review.latest)
          .map(({ id }) => id)
          .sort()
      );
    });
  return { workspace, scheme, state };
}

test("any renaming, merging and deleting carries the verdicts along, and undoing brings all of them back", async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { below } = madeUp(seed);
    const { workspace, scheme, state } = await sortedDesk(8, () =>
      ["a", "b", "c", "made up"].filter(() => below(3) === 0),
    );
    const { categories, history } = workspace;
    const first = state();
    let [expected, steps] = [first, 0];
    for (let all; (all = categories.of(scheme)).length > 1; steps++) {
      const [old] = all.splice(below(all.length), 1);
      const successor = [named(`name ${steps}`), all[0], undefined][below(3)];
      if (!successor) categories.remove(scheme, old);
      else if (successor === all[0]) categories.merge(scheme, old, successor);
      else categories.edit(scheme, old, { name: successor.name });
      expected = expected.map((ids) => {
        const next = [...new Set(ids?.flatMap((id) => (id === old.id ? (successor?.id ?? []) : id)))].sort();
        return ids?.length === 0 || next.length > 0 ? next : undefined;
      });
      expect(state()).toEqual(expected);
    }
    while (steps-- > 0) history.travel("undo", scheme);
    expect(state()).toEqual(first);
  }
});

test("a code stays when its category is renamed, and a name is not added twice", async () => {
  const { workspace, scheme } = await sortedDesk(1, () => ["a"]);
  const coded = categoryOf({ id: "07", name: "Leases" });
  workspace.categories.add(scheme, [coded, named("A")]);
  workspace.categories.edit(scheme, coded, { name: "Tenancies" });
  expect(workspace.categories.of(scheme).map(({ id, name }) => `${id} ${name}`)).toEqual([
    "a a",
    "b b",
    "c c",
    "07 Tenancies",
  ]);
});

test("a saved workspace brings its list, and the later of two versions stands", async () => {
  const { workspace, scheme } = await sortedDesk(1, () => ["a"]);
  const other = new Desk().workspace;
  const earlier = workspace.records({ withPrivate: false });
  other.join(earlier).complete();
  workspace.categories.add(scheme, [named("d")]);
  for (const records of [workspace.records({ withPrivate: false }), earlier]) other.join(records).complete();
  expect(other.categories.of(scheme).map(({ id }) => id)).toEqual(["a", "b", "c", "d"]);
});
