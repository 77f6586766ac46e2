import { computed } from "@preact/signals";
import type { LearnOptions } from "pandect";
import type { Answering } from "../models/answering.js";
import type { OpenModel } from "../models/open-model.js";
import type { Lexicon } from "../offline/lexicon.js";
import type { Review } from "../workspace/format.js";
import type { Workspace } from "../workspace/workspace.js";
import { filed } from "../workspace/verdicts.js";

/** Of the parts in any order. It only has to tell a changed sort from an unchanged one. */
function digestOf(parts: Iterable<string>): string {
  let [low, high] = [0, 0];
  for (const part of parts) {
    let [one, other] = [17, 31];
    for (let at = 0; at < part.length; at++) {
      one = Math.imul(one ^ part.charCodeAt(at), 0x01000193);
      other = Math.imul(other ^ part.charCodeAt(at), 0x5bd1e995) ^ (other >>> 15);
    }
    [low, high] = [(low + one) >>> 0, (high + other) >>> 0];
  }
  return `${low.toString(36)}-${high.toString(36)}`;
}

/** What there is to learn from under the chosen scheme. */
export class Syllabus {
  readonly #workspace: Workspace;
  readonly #model: OpenModel;
  readonly #answering: Answering;
  readonly #lexicon: Lexicon;

  /** A list is written anew when it is only retitled, which must not start the learning again. */
  readonly #listed = computed(() => {
    const list = this.#model.categories.value;
    return list && JSON.stringify({ topics: list.categories, several: list.several });
  });

  /** Where learning starts. A network cannot be taught, and nor can a model of passages by whole documents. */
  readonly start = computed((): LearnOptions | undefined => {
    if (this.#listed.value)
      return { ...(JSON.parse(this.#listed.value) as LearnOptions), lexicon: this.#lexicon.file.value };
    const state = this.#model.state.value;
    const canLearn = this.#answering.mode.value === "sparse" && !this.#model.readsPassages.value;
    return state.status === "ready" && canLearn ? { from: state.file, lexicon: state.lexicon } : undefined;
  });

  /** The ids that each content is confirmed under. */
  readonly confirmed = computed(() => {
    const all = new Map<string, string[]>();
    for (const [content, { confirmed }] of this.#workspace.reviews.under(this.#model.scheme.value)) {
      if (confirmed)
        all.set(
          content,
          filed(confirmed).map(({ id }) => id),
        );
    }
    return all;
  });

  /** A spot check measures one sort. It stands until anything changes that could alter that sort. */
  readonly check = computed(() => {
    const check = this.#workspace.ledger.get("check", this.#model.scheme.value ?? "");
    return check && check.basis === this.basisWithout(check.sample) ? check : undefined;
  });

  /** The confirmed ones whose text is at hand. */
  readonly teachable = computed(() => {
    const texts = this.#workspace.documents.texts();
    return new Map([...this.confirmed.value].filter(([content]) => texts.has(content)));
  });

  /** How many confirmed ones cannot teach for want of their text, and are not in the user's own opened model either. */
  readonly textless = computed(() => {
    const [own, name] = [this.#model.offer.value?.own, this.#answering.answerer.value?.name];
    const isNewer = ({ at, model }: Review) => !own || at > own.at || (name !== undefined && model.startsWith(name));
    const reviews = [...this.#workspace.reviews.under(this.#model.scheme.value)];
    return reviews.filter(
      ([content, { confirmed }]) => confirmed && !this.teachable.value.has(content) && isNewer(confirmed),
    ).length;
  });

  /** Those that the pile is sorted by: all but the ones that a standing check has drawn. */
  readonly verdicts = computed(() => {
    const drawn = new Set(this.check.value?.sample);
    return new Map([...this.teachable.value].filter(([content]) => !drawn.has(content)));
  });

  constructor(workspace: Workspace, model: OpenModel, answering: Answering, lexicon: Lexicon) {
    this.#workspace = workspace;
    this.#model = model;
    this.#answering = answering;
    this.#lexicon = lexicon;
  }

  basisWithout(sample: string[]): string {
    const [texts, drawn] = [this.#workspace.documents.texts(), new Set(sample)];
    const start = this.#listed.value ?? this.#answering.answerer.value?.name ?? "";
    const verdictOn = (content: string) => (drawn.has(content) ? undefined : this.confirmed.value.get(content));
    const pile = Array.from(texts, ([content, { length }]) => JSON.stringify([content, length, verdictOn(content)]));
    const lexicon = this.#lexicon.file.value ? ["lexicon"] : [];
    return digestOf([start, ...lexicon, String(this.#answering.alwaysAssigns.value), ...pile]);
  }
}
