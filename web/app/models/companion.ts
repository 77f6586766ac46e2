import { effect, signal, untracked } from "@preact/signals";
import type { Classifier } from "pandect";
import { messageOf, sentence } from "../../ui/format.js";
import type { Mode } from "../workspace/settings.js";
import { Attempts, loadModel, named } from "./loading.js";
import type { OpenModel, Surroundings } from "./open-model.js";

type State =
  { status: "offered" } | { status: "loading"; loaded: number } | { status: "ready"; classifier: Classifier };

const failureTitle = "The transformer is not in use, so the word model answers";

/** The transformer that is offered beside the chosen sparse model. That model stays open, and answers meanwhile. */
export class Companion {
  readonly state = signal<State>({ status: "offered" });
  readonly #model: OpenModel;
  readonly #around: Surroundings;
  readonly #attempts = new Attempts();

  constructor(model: OpenModel, around: Surroundings) {
    this.#model = model;
    this.#around = around;
    effect(() => {
      const sparse = model.classifier.value;
      untracked(() => {
        this.#close();
        // It is loaded without asking only if the user has chosen it before.
        if (sparse && this.chosenMode !== "sparse") void this.open();
      });
    });
  }

  get chosenMode(): Mode {
    return this.#around.workspace.settings.get(`mode:${this.#model.offer.value?.key ?? ""}`) ?? "sparse";
  }

  chooseMode(mode: Mode): void {
    this.#around.workspace.settings.set(`mode:${this.#model.offer.value?.key ?? ""}`, mode);
  }

  async open(): Promise<void> {
    const { offline, notices } = this.#around;
    const [listed, sparse] = [this.#model.offer.value?.entry?.companion, this.#model.state.value];
    if (!listed || sparse.status !== "ready") return;
    const signal = this.#close();
    const onProgress = (loaded: number) => {
      if (!signal.aborted) this.state.value = { status: "loading", loaded };
    };
    notices.dismiss(failureTitle);
    onProgress(0);
    try {
      const file = named(await offline.files.model(listed, { signal, onProgress }), listed);
      onProgress(listed.bytes);
      const classifier = await loadModel(
        file,
        offline.files,
        { signal },
        { fuse: sparse.file, lexicon: sparse.lexicon },
      );
      if (signal.aborted) {
        classifier.close();
        return;
      }
      if (this.chosenMode === "sparse" && classifier.info.neural?.fusion?.recommended) this.chooseMode("fused");
      this.state.value = { status: "ready", classifier };
      offline.refresh();
    } catch (error) {
      if (!signal.aborted) this.giveUp(error);
    }
  }

  cancel(): void {
    this.#close();
    this.chooseMode("sparse");
  }

  /** The transformer is offered again, which is the way to retry. */
  giveUp(error: unknown): void {
    this.#close();
    this.#around.notices.announce(failureTitle, sentence(messageOf(error)));
  }

  #close(): AbortSignal {
    const state = this.state.peek();
    if (state.status === "ready") state.classifier.close();
    this.state.value = { status: "offered" };
    return this.#attempts.start();
  }
}
