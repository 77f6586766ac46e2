import type { Topic } from "pandect";
import type { Category, CategoryList, Change, Review } from "./format.js";
import type { History } from "./history.js";
import { randomId } from "./ids.js";
import type { Ledger } from "./ledger.js";
import { bare, filed, has } from "./verdicts.js";

export const categoryOf = ({ id, name }: Topic): Category => ({ id, name, parent: "", description: "", synonyms: [] });

const caseless = (name: string) => name.trim().normalize("NFC").toLowerCase();

/** The category that a label or a typed name means. */
export const findCategory = <Own extends Topic>(among: Own[], name: string) =>
  among.find(({ id }) => id === name) ?? among.find((topic) => caseless(topic.name) === caseless(name));

function replaced<Own extends Topic>(topics: Own[], old: Topic, successor: Topic | undefined): Own[] {
  if (!has(topics, old)) return topics;
  const isKept = successor && (successor.id === old.id || !has(topics, successor));
  return topics.flatMap((topic) => (topic.id !== old.id ? [topic] : isKept ? [{ ...topic, ...bare(successor) }] : []));
}

/** Nothing if its only category is gone, since the user never said that the document has none. */
function rewritten<Own extends Review>(review: Own, old: Topic, successor: Topic | undefined): Own | undefined {
  const wasFiled = filed(review);
  if (!successor && wasFiled.length === 1 && has(wasFiled, old)) return undefined;
  const [proposed, accepted] = [replaced(review.proposed, old, successor), replaced(review.accepted, old, successor)];
  // A document that was filed under either of two merged categories is filed under the one that remains.
  const stays = replaced(wasFiled, old, successor);
  return {
    ...review,
    proposed,
    accepted,
    rejected: replaced(review.rejected, old, successor).filter((topic) => !has(stays, topic)),
  };
}

/** The user's own lists of categories. Each is a scheme, and every change to one carries its reviews along. */
export class Categories {
  readonly #ledger: Ledger;
  readonly #history: History;

  constructor(ledger: Ledger, history: History) {
    this.#ledger = ledger;
    this.#history = history;
  }

  /** By scheme. */
  lists(): ReadonlyMap<string, CategoryList> {
    return this.#ledger.all("categories");
  }

  /** The listed ones, and then those that only a review has, as one that was made up there. */
  of(scheme: string): Category[] {
    const all = new Map(
      this.lists()
        .get(scheme)
        ?.categories.map((category) => [category.id, category]),
    );
    for (const review of this.#ledger.all("confirmed").values()) {
      if (review.scheme !== scheme) continue;
      for (const topic of review.accepted) if (!all.has(topic.id)) all.set(topic.id, categoryOf(topic));
    }
    return [...all.values()];
  }

  create(list: Pick<CategoryList, "title" | "several" | "categories">): CategoryList {
    const value = { ...list, scheme: randomId(), at: this.#ledger.now() };
    this.#ledger.commit([{ kind: "categories", id: value.scheme, value }]);
    return value;
  }

  describe(scheme: string, about: Partial<Pick<CategoryList, "title" | "several">>): void {
    this.#change(scheme, "changing the list", about);
  }

  /** Those that the list has already are passed over. */
  add(scheme: string, offered: Category[]): void {
    const present = this.of(scheme);
    const idOf = (name: string) => findCategory(present, name)?.id;
    const fresh = offered.filter(({ id, name }) => !idOf(id) && !idOf(name));
    const placed = (parent: string) =>
      idOf(parent) ?? idOf(offered.find(({ id }) => id === parent)?.name ?? "") ?? parent;
    const categories = [...present, ...fresh.map((category) => ({ ...category, parent: placed(category.parent) }))];
    if (fresh.length > 0) this.#change(scheme, "adding categories", { categories });
  }

  /** An id that is only the name changes with it, or the old name would stay in exports and in the model. */
  edit(scheme: string, old: Category, changes: Partial<Pick<Category, "name" | "description" | "synonyms">>): void {
    const next = { ...old, ...changes };
    if (old.id === old.name && !this.of(scheme).some(({ id }) => id === next.name)) next.id = next.name;
    this.#replace(scheme, `changing ${old.name}`, old, next, [next]);
  }

  merge(scheme: string, old: Category, into: Category): void {
    const synonyms = [...new Set([...into.synonyms, old.name, ...old.synonyms])];
    const merged = { ...into, synonyms, description: `${into.description} ${old.description}`.trim() };
    this.#replace(scheme, `merging ${old.name} into ${into.name}`, old, merged, []);
  }

  /** Documents that were confirmed under it alone are to be reviewed again. */
  remove(scheme: string, old: Category): void {
    this.#replace(scheme, `deleting ${old.name}`, old, undefined, []);
  }

  /** With its reviews. */
  discard({ scheme }: CategoryList): void {
    const reviews = this.#reviewChanges(scheme, () => undefined);
    const own = (["categories", "check"] as const).map((kind): Change => ({ kind, id: scheme }));
    this.#history.perform({ title: "deleting the list of categories" }, [...own, ...reviews]);
  }

  #replace(scheme: string, title: string, old: Category, successor: Category | undefined, inItsPlace: Category[]) {
    const parentOf = ({ parent }: Category) => (parent !== old.id ? parent : (inItsPlace[0]?.id ?? old.parent));
    const categories = this.of(scheme)
      .flatMap((own) => (own.id === old.id ? inItsPlace : [own.id === successor?.id ? successor : own]))
      .map((own) => ({ ...own, parent: parentOf(own) }));
    const isAbout = ({ proposed, accepted, rejected }: Review) => has([...proposed, ...accepted, ...rejected], old);
    const isSameTopic = successor?.id === old.id && successor.name === old.name;
    const reviews = this.#reviewChanges(scheme, (own) =>
      isAbout(own) && !isSameTopic ? rewritten(own, old, successor) : own,
    );
    this.#change(scheme, title, { categories }, reviews);
  }

  #reviewChanges(scheme: string, change: <Own extends Review>(review: Own) => Own | undefined): Change[] {
    return (["confirmed", "draft"] as const).flatMap((kind) =>
      [...this.#ledger.all(kind)].flatMap(([id, review]) => {
        const value = review.scheme === scheme ? change(review) : review;
        return value === review ? [] : [{ kind, id, value } as Change];
      }),
    );
  }

  #change(scheme: string, title: string, changes: Partial<CategoryList>, reviews: Change[] = []): void {
    const list = this.lists().get(scheme);
    if (!list) return;
    const value = { ...list, ...changes, at: this.#ledger.now() };
    this.#history.perform({ title, scheme }, [{ kind: "categories", id: scheme, value }, ...reviews]);
  }
}
