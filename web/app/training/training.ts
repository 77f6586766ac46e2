import { batch, computed, signal } from "@preact/signals";
import { load, rename, train } from "pandect";
import type { Classifier, Trained, TrainingDocument, TrainingProgress } from "pandect";
import { messageOf } from "../../ui/format.js";
import { ownOffer } from "../models/catalogue.js";
import type { OpenModel, Surroundings } from "../models/open-model.js";
import type { OwnModels } from "../models/own-models.js";
import type { Taxonomy } from "../models/taxonomy.js";
import type { OwnModel } from "../workspace/format.js";
import { describeScheme } from "../workspace/schemes.js";
import type { Examples } from "./examples.js";
import { examplesKept, schemeIdAfter, topicTable } from "./lineage.js";

export interface Result extends Trained {
  /** The model as the workspace has it. */
  own: OwnModel;
  /** The model, open for searching. */
  opened: Classifier;
  examples: TrainingDocument[];
  /** As the user typed them. */
  title: string;
  excludeWords: string[];
}

interface Needs extends Surroundings {
  examples: Examples;
  model: OpenModel;
  taxonomy: Taxonomy;
  ownModels: OwnModels;
}

export const renaming = "Renaming";

const usualTitle = "Our topics";

/** Trains models of the user's own. Each joins the workspace at once, so that training another cannot lose it. */
export class Training {
  readonly title = signal("");
  /** As the user typed them: one name or word to a line. */
  readonly wordsLeftOut = signal("");
  readonly excludeWords = computed(() => this.wordsLeftOut.value.split("\n").flatMap((line) => line.trim() || []));
  /** The scheme that the user has said the next model is a version of, or "" for a new one. */
  readonly chosenScheme = signal<string>();
  readonly running = signal<TrainingProgress & { cancellation: AbortController }>();
  readonly failure = signal("");
  readonly #last = signal<Result>();
  /** What each model of this visit was trained without, by its version. */
  readonly #excluded = new Map<string, Set<string>>();
  readonly #needs: Needs;

  /** The last model trained, while the workspace has it. It stays when a later run fails or is cancelled. */
  readonly result = computed(() => {
    const last = this.#last.value;
    return last && this.#ownModel(last.own.scheme)?.version === last.own.version ? last : undefined;
  });

  /** The model that the next one is a new version of. Unless the user says, that is one with much the same examples. */
  readonly predecessor = computed(() => {
    if (this.chosenScheme.value !== undefined) return this.#ownModel(this.chosenScheme.value);
    const last = this.result.value;
    const kept = last ? examplesKept(last.examples, this.#needs.examples.all.value) : 0;
    return last && kept >= last.examples.length / 2 ? last.own : undefined;
  });

  readonly defaultTitle = computed(() => {
    const taken = new Set(this.#needs.catalogue.offers.value.map(({ title }) => title));
    let title = usualTitle;
    for (let number = 2; taken.has(title); number++) title = `${usualTitle} ${number}`;
    return this.predecessor.value?.title ?? title;
  });

  /** A name that was typed after the last model was trained. */
  readonly newTitle = computed(() => {
    const typed = this.title.value.trim();
    return typed && this.result.value && typed !== this.result.value.title ? typed : undefined;
  });

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.ended.addEventListener("abort", () => {
      this.cancel();
      this.#last.value?.opened.close();
    });
  }

  /** The listed words that the model was not trained without, and so may hold. */
  wordsNotLeftOut({ version }: OwnModel): string[] {
    return this.excludeWords.value.filter((word) => !this.#excluded.get(version)?.has(word));
  }

  leaveOut(word: string): void {
    const words = this.excludeWords.value;
    if (!words.includes(word)) this.wordsLeftOut.value = [...words, word].join("\n");
  }

  /** `earlier` is the model whose place the new one takes. */
  async start(earlier = this.predecessor.value): Promise<void> {
    const { examples, taxonomy, ownModels } = this.#needs;
    const [documents, reviewed, last] = [examples.all.value, examples.reviewsUsed.value, this.result.value];
    const losesNothing =
      last && last.own === earlier && examplesKept(last.examples, documents) === last.examples.length;
    if (this.running.value || (earlier && !losesNothing && !(await ownModels.mayReplace(earlier)))) return;

    const [title, excludeWords] = [this.title.value.trim() || this.defaultTitle.value, this.excludeWords.value];
    const placed = reviewed.flatMap((row) => row.topics).map(taxonomy.placed);
    const topics = placed.length > 0 ? topicTable(placed, documents) : undefined;
    await this.#run("Starting", async (signal, onProgress) => {
      const schemeId = await schemeIdAfter(earlier, signal);
      const trained = await train(documents, { title, schemeId, topics, excludeWords, onProgress, signal });
      const made = { ...trained, examples: documents, title, excludeWords };
      const { own, opened } = await this.#adopt(made, earlier?.scheme ?? schemeId, signal);
      this.chosenScheme.value = undefined;
      // The reviews that taught the model go with it, since they are in its scheme.
      const { reviews, schemes } = this.#needs.workspace;
      const scheme = describeScheme(schemes.resolve(own.scheme), own.title, own.scheme, await opened.topics());
      reviews.copyInto(
        scheme,
        reviewed.flatMap(({ review }) => review ?? []),
        { renews: true },
      );
    });
  }

  cancel(): void {
    this.running.value?.cancellation.abort();
    this.running.value = undefined;
  }

  /** Gives the last model the name that is now typed. Returns the model, unless that failed. */
  async applyTitle(): Promise<OwnModel | undefined> {
    const [last, title] = [this.result.value, this.newTitle.value];
    if (last && title) {
      await this.#run(renaming, async (signal) => {
        const model = await rename(last.model, title, { excludeWords: last.excludeWords, signal });
        await this.#adopt({ ...last, model, title }, last.own.scheme, signal);
      });
    }
    return this.newTitle.value ? undefined : this.result.value?.own;
  }

  /** A name that is typed for other examples is the next model's. */
  applyTitleIfMeant(): void {
    if (this.result.value && this.predecessor.value === this.result.value.own) void this.applyTitle();
  }

  async save(): Promise<void> {
    const own = await this.applyTitle();
    if (own) this.#needs.ownModels.save(own);
  }

  /** Returns whether the last model is now the chosen one. */
  async use(): Promise<boolean> {
    const own = await this.applyTitle();
    if (own && this.#needs.model.offer.value?.own !== own) this.#needs.model.choose(ownOffer(own));
    return own !== undefined;
  }

  #ownModel(scheme: string): OwnModel | undefined {
    return this.#needs.workspace.schemes.ownModels().get(scheme);
  }

  async #adopt(made: Omit<Result, "own" | "opened">, scheme: string, signal: AbortSignal): Promise<Result> {
    const opened = await load(made.model, { signal });
    // The model's own title is without any name that was left out.
    const about = { scheme, title: opened.info.title, isTransformer: false, readsWords: false };
    this.#last.value?.opened.close();
    return batch(() => {
      const own = this.#needs.workspace.schemes.adopt({ ...about, file: new Blob([made.model]) });
      this.#excluded.set(own.version, new Set(made.excludeWords));
      return (this.#last.value = { ...made, own, opened });
    });
  }

  async #run(stage: string, work: (signal: AbortSignal, report: (at: TrainingProgress) => void) => Promise<void>) {
    if (this.running.value) return;
    const cancellation = new AbortController();
    const { signal } = cancellation;
    const report = (progress: TrainingProgress) => {
      if (!signal.aborted) this.running.value = { ...progress, cancellation };
    };
    this.failure.value = "";
    report({ stage, done: 0, total: 1 });
    try {
      await this.#needs.offline.codeAtHand;
      await work(signal, report);
    } catch (error) {
      // The page offers none of the method's options, so advice to change one would only puzzle.
      if (!signal.aborted) this.failure.value = messageOf(error).replace(/ or (lower|raise) [a-z]+[A-Z]\w*$/, "");
    }
    if (!signal.aborted) this.running.value = undefined;
  }
}
