import { batch, computed, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import type { Learner, LearnOptions, Sorted, TrainingProgress } from "pandect";
import { messageOf } from "../../ui/format.js";
import { topicsShown, type Answer, type Answerer, type Answering } from "../models/answering.js";
import type { OpenModel, Surroundings } from "../models/open-model.js";
import type { Taxonomy } from "../models/taxonomy.js";
import { Pupil } from "./pupil.js";
import { Syllabus } from "./syllabus.js";

interface Needs extends Surroundings {
  model: OpenModel;
  answering: Answering;
  taxonomy: Taxonomy;
}

/** The pile as one state of learning sorts it. */
export interface Sort {
  /** By content, for those that the learner has no verdict on. */
  answers: ReadonlyMap<string, Answer>;
  /** The answers before it, if only verdicts have changed since. A model's own are not among them. */
  before?: ReadonlyMap<string, Answer>;
}

/** Keeps a learner up to date with the chosen scheme's documents and confirmed reviews. */
export class Lesson {
  readonly syllabus: Syllabus;
  readonly sort = signal<Sort>();
  /** Whether the sort is behind the verdicts or the pile. */
  readonly isBusy = signal(false);
  readonly progress = signal<TrainingProgress>();
  readonly failure = signal("");
  readonly #needs: Needs;
  readonly #isReading: ReadonlySignal<boolean>;
  readonly #pupil = signal<Pupil>();
  readonly #attempts = signal(0);
  #work = Promise.resolve();
  #isQueued = false;

  /** A model answers by itself until there is a verdict to learn from. */
  readonly #start = computed((): LearnOptions | undefined => {
    const start = this.syllabus.start.value;
    return start?.from === undefined || this.syllabus.verdicts.value.size > 0 ? start : undefined;
  });
  readonly isActive = computed(() => this.#pupil.value !== undefined);

  /** What the page classifies single texts with. It changes whenever the learner has learned. */
  readonly answerer = computed((): Answerer | undefined => {
    const { answering, model } = this.#needs;
    const pupil = this.#pupil.value;
    if (!pupil || (!this.sort.value && !model.categories.value)) return answering.answerer.value;
    const chosen = { top: topicsShown, alwaysAssign: answering.alwaysAssigns.value };
    return {
      name: this.#name(),
      classify: async (text, asked) => (await this.#caughtUp(pupil)).classify(text, { ...asked, ...chosen }),
    };
  });

  constructor(needs: Needs, isReading: ReadonlySignal<boolean>) {
    const { workspace, model, answering, offline, ended } = (this.#needs = needs);
    this.#isReading = isReading;
    this.syllabus = new Syllabus(workspace, model, answering, needs.lexicon);
    const stop = effect(() => {
      const start = this.#start.value;
      this.#attempts.valueOf();
      model.scheme.valueOf();
      const pupil = start && new Pupil(start, start.from ? offline.codeAtHand : offline.vectorsAtHand);
      this.#pupil.value = pupil;
      this.sort.value = undefined;
      this.failure.value = "";
      [this.#work, this.#isQueued] = [Promise.resolve(), false];
      return () => pupil?.close();
    });
    ended.addEventListener("abort", stop);
    effect(() => {
      workspace.documents.texts();
      for (const source of [this.syllabus.verdicts, answering.alwaysAssigns, isReading]) source.valueOf();
      const pupil = this.#pupil.value;
      untracked(() => {
        this.#queue(pupil);
      });
    });
  }

  retry(): void {
    this.#attempts.value++;
  }

  /** Once it knows all that the workspace does. */
  async learner(): Promise<Learner | undefined> {
    const pupil = this.#pupil.peek();
    return pupil && this.#caughtUp(pupil);
  }

  /** Lends the learner with a standing check's verdicts too, and then takes those back, so that the sort stays. */
  async withEveryVerdict<Result>(use: (learner: Learner) => Promise<Result>): Promise<Result | undefined> {
    const pupil = this.#pupil.peek();
    if (!pupil) return undefined;
    const turn = this.#work.then(async () => {
      const heard = pupil.verdicts;
      try {
        await pupil.hear(this.syllabus.teachable.peek());
        return await use(await pupil.learner);
      } finally {
        await pupil.hear(heard);
      }
    });
    this.#work = turn.then(
      () => undefined,
      () => undefined,
    );
    return turn;
  }

  async #caughtUp(pupil: Pupil): Promise<Learner> {
    for (let awaited; awaited !== this.#work;) await (awaited = this.#work);
    return pupil.learner;
  }

  #name(): string {
    const { answering, model } = this.#needs;
    const own = answering.answerer.peek()?.name;
    return own ? `${own}, taught by reviews` : (model.categories.peek()?.title ?? "");
  }

  /** Changes that come during a turn share the next one. */
  #queue(pupil: Pupil | undefined): void {
    this.isBusy.value = pupil !== undefined;
    if (!pupil || this.#isQueued) return;
    this.#isQueued = true;
    const isWanted = () => pupil === this.#pupil.peek();
    this.#work = this.#work.then(async () => {
      if (!isWanted()) return;
      this.#isQueued = false;
      const outcome = await this.#catchUp(pupil).catch((error: unknown) => messageOf(error));
      if (!isWanted()) return;
      batch(() => {
        if (typeof outcome === "object") this.sort.value = outcome;
        if (outcome !== undefined) this.failure.value = typeof outcome === "string" ? outcome : "";
        this.isBusy.value = this.#isQueued;
        this.progress.value = undefined;
      });
    });
  }

  #sortedWith?: { pupil: Pupil; alwaysAssign: boolean };

  async #catchUp(pupil: Pupil): Promise<Sort | undefined> {
    const { workspace, answering } = this.#needs;
    const texts = workspace.documents.texts();
    // A learner reads its whole pile again for each addition, so while files arrive it waits for the pile to double.
    const isDue = !this.#isReading.peek() || texts.size >= 2 * pupil.size + 20;
    const hasRead = isDue && (await pupil.read(texts));
    const hasHeard = await pupil.hear(this.syllabus.verdicts.peek());
    const alwaysAssign = answering.alwaysAssigns.peek();
    const isSameWay = this.#sortedWith?.pupil === pupil && this.#sortedWith.alwaysAssign === alwaysAssign;
    if (isSameWay && !hasRead && !hasHeard) return undefined;

    const onProgress = (progress: TrainingProgress) => (this.progress.value = progress);
    const sorted = await (await pupil.learner).sort({ alwaysAssign, onProgress });
    const [model, earlier] = [this.#name(), this.sort.peek()];
    this.#sortedWith = { pupil, alwaysAssign };
    const answers = new Map(sorted.map((prediction: Sorted) => [prediction.key, { model, prediction }]));
    if (!earlier) return { answers, before: this.#needs.model.categories.peek() ? undefined : new Map() };
    return { answers, before: isSameWay && !hasRead ? earlier.answers : undefined };
  }
}
