import { computed, signal } from "@preact/signals";
import { load, type Classifier, type Trained, type TrainingProgress } from "pandect";
import { counted, messageOf } from "../../ui/format.js";
import type { Questions } from "../browser/questions.js";
import { saveFile } from "../browser/save.js";
import type { OpenModel, Surroundings } from "../models/open-model.js";
import { modelExtension } from "../models/own-models.js";
import type { Lesson } from "../teaching/lesson.js";

interface Needs extends Surroundings {
  model: OpenModel;
  questions: Questions;
}

export interface Result extends Trained {
  /** The model, open for searching. */
  opened: Classifier;
  /** What it was made from. */
  basis: unknown[];
}

/** Puts all that has been taught under the chosen scheme into one file, to use elsewhere or later. */
export class TaughtModel {
  /** As the user typed them: one name or word to a line. */
  readonly wordsLeftOut = computed(() => this.#needs.workspace.settings.get("left-out") ?? "");
  readonly excludeWords = computed(() => this.wordsLeftOut.value.split("\n").flatMap((line) => line.trim() || []));
  readonly running = signal<TrainingProgress>();
  readonly failure = signal("");
  readonly #last = signal<Result>();
  readonly #lesson: Lesson;
  readonly #needs: Needs;

  readonly #basis = computed(() => {
    const { model } = this.#needs;
    const { sort, syllabus } = this.#lesson;
    return [sort.value, syllabus.confirmed.value, model.categories.value?.title, this.excludeWords.value.join("\n")];
  });
  /** The last one made, while no verdict has changed. */
  readonly result = computed(() =>
    this.#basis.value.slice(0, 2).every((part, at) => part === this.#last.value?.basis[at])
      ? this.#last.value
      : undefined,
  );
  /** Whether that also has the title, and lacks the words, that the user now wants. */
  readonly isCurrent = computed(() => this.#basis.value.every((part, at) => part === this.#last.value?.basis[at]));

  constructor(lesson: Lesson, needs: Needs) {
    this.#lesson = lesson;
    this.#needs = needs;
    needs.ended.addEventListener("abort", () => this.#last.value?.opened.close());
  }

  setWordsLeftOut(typed: string): void {
    this.#needs.workspace.settings.set("left-out", typed);
  }

  leaveOut(word: string): void {
    const words = this.excludeWords.value;
    if (!words.includes(word)) this.setWordsLeftOut([...words, word].join("\n"));
  }

  async make(): Promise<void> {
    if (this.running.value || this.isCurrent.value) return;
    const { model, ended } = this.#needs;
    const onProgress = (progress: TrainingProgress) => (this.running.value = progress);
    onProgress({ stage: "Starting", done: 0, total: 1 });
    this.failure.value = "";
    try {
      let basis: unknown[] = [];
      const trained = await this.#lesson.withEveryVerdict((learner) => {
        const [list, excludeWords] = [model.categories.value, this.excludeWords.value];
        basis = this.#basis.value;
        return learner.model({ title: list?.title, schemeId: list?.scheme, excludeWords, onProgress });
      });
      if (trained) {
        const opened = await load(trained.model, { signal: ended });
        this.#last.value?.opened.close();
        this.#last.value = { ...trained, opened, basis };
      }
    } catch (error) {
      this.failure.value = messageOf(error);
    }
    this.running.value = undefined;
  }

  async save(): Promise<void> {
    const [result, textless] = [this.result.value, this.#lesson.syllabus.textless.value];
    if (!result || !this.isCurrent.value) return;
    const title = `Save it without ${counted(textless, "review")}?`;
    const stakes =
      "Their texts are not in the page, so the model has not learned from them. Add the same files again first.";
    if (textless > 0 && !(await this.#needs.questions.ask({ title, stakes, yes: "Save it without", no: "Not yet" })))
      return;
    // The model's own title is without any name that was left out.
    const name = result.opened.info.title || "Model";
    saveFile(name + modelExtension, new Blob([result.model], { type: "application/octet-stream" }));
  }
}
