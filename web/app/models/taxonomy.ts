import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Classifier, PlacedTopic, Topic } from "pandect";
import type { Category, Scheme } from "../workspace/format.js";
import { describeScheme } from "../workspace/schemes.js";
import { bare } from "../workspace/verdicts.js";
import type { OpenModel, Surroundings } from "./open-model.js";

type Topics = ReadonlyMap<string, PlacedTopic>;

const none: Topics = new Map();

/** Gives `use` the topics, unless the returned function is called first. */
function fetchTopics(classifier: Classifier | undefined, language: string, use: (topics: Topics) => void) {
  let isWanted = true;
  classifier?.topics({ language }).then(
    (topics) => {
      if (isWanted) use(new Map(topics.map((topic) => [topic.id, topic])));
    },
    // The classifier has stopped, which its next user reports.
    () => undefined,
  );
  return () => {
    isWanted = false;
  };
}

function placedCategories(categories: Category[]): Topics {
  const byId = new Map(categories.map((category) => [category.id, category]));
  const pathOf = ({ parent }: Category, depth = 0): Topic[] => {
    const above = depth < categories.length ? byId.get(parent) : undefined;
    return above ? [...pathOf(above, depth + 1), bare(above)] : [];
  };
  return new Map(
    categories.map((category) => [category.id, { ...bare(category), uri: category.uri, path: pathOf(category) }]),
  );
}

/** The chosen scheme's topics by id: a model's commonest first, or a list's in its own order. */
export class Taxonomy {
  readonly language = computed(() => {
    const wanted = this.#around.workspace.settings.get("language") ?? "";
    return this.#model.classifier.value?.languages.includes(wanted) ? wanted : "";
  });
  readonly #ofModel = signal(none);
  /** Under the names that the model was trained with, or that the list gives. */
  readonly original = computed(() => {
    const list = this.#model.categories.value;
    return list ? placedCategories(this.#around.workspace.categories.of(list.scheme)) : this.#ofModel.value;
  });
  readonly #translated = signal<Topics>();
  /** Under their names in the chosen language. */
  readonly topics = computed(() => this.#translated.value ?? this.original.value);
  /** What the workspace notes of the scheme with each review. Nothing can be reviewed until it is known. */
  readonly scheme = computed((): Scheme | undefined => {
    const [id, offer, topics] = [this.#model.scheme.value, this.#model.offer.value, this.original.value];
    return id && offer && topics.size > 0
      ? describeScheme(id, this.#model.categories.value?.title ?? offer.title, offer.key, [...topics.values()])
      : undefined;
  });
  readonly #model: OpenModel;
  readonly #around: Surroundings;

  constructor(model: OpenModel, around: Surroundings) {
    this.#model = model;
    this.#around = around;
    effect(() => {
      this.#ofModel.value = none;
      return fetchTopics(model.classifier.value, "", (topics) => {
        batch(() => {
          this.#ofModel.value = topics;
          this.recognise();
        });
      });
    });
    effect(() => {
      const language = this.language.value;
      this.#translated.value = undefined;
      const classifier = language ? model.classifier.value : undefined;
      return fetchTopics(classifier, language, (topics) => (this.#translated.value = topics));
    });
  }

  /** A topic as the open model names and places it today. One that the model lacks stays as it was recorded. */
  readonly placed = (topic: PlacedTopic): PlacedTopic => this.topics.value.get(topic.id) ?? topic;

  /** Looks for an earlier version of the open model's scheme among those with reviews. */
  recognise(): void {
    const { workspace, catalogue } = this.#around;
    untracked(() => {
      const scheme = this.scheme.value;
      const others = catalogue.offers.value.filter(({ key }) => key !== scheme?.offer);
      const offered = others.map(({ key, scheme: id }) => (id ? workspace.schemes.resolve(id) : key));
      if (scheme) workspace.schemes.recognise(scheme, this.original.value, new Set(offered));
    });
  }
}
