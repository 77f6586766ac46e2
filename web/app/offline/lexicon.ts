import { computed, signal } from "@preact/signals";
import { messageOf } from "../../ui/format.js";
import type { ModelFiles } from "./model-files.js";
import { release } from "./release.js";

type State =
  | { status: "absent"; failure?: string }
  | { status: "fetching"; loaded: number; cancellation: AbortController }
  | { status: "ready"; file: Blob };

/** One file for all languages. Only the user's own request fetches it, so that no document can cause one. */
export class Lexicon {
  readonly state = signal<State>({ status: "absent" });
  readonly file = computed(() => (this.state.value.status === "ready" ? this.state.value.file : undefined));
  /** It is 0 for a site that was built without one. */
  readonly bytes = release.lexicon.bytes;
  /** Resolves once any copy from an earlier visit is in use. */
  readonly recalled: Promise<void>;
  readonly #files: ModelFiles;
  readonly #ended: AbortSignal;

  constructor(files: ModelFiles, ended: AbortSignal) {
    [this.#files, this.#ended] = [files, ended];
    this.recalled = files.keptRuntime(release.lexicon.url).then((file) => {
      if (file && this.state.peek().status === "absent") this.state.value = { status: "ready", file };
    });
  }

  async fetch(): Promise<void> {
    if (this.state.value.status !== "absent") return;
    const cancellation = new AbortController();
    const signal = AbortSignal.any([cancellation.signal, this.#ended]);
    const onProgress = (loaded: number) => (this.state.value = { status: "fetching", loaded, cancellation });
    onProgress(0);
    try {
      this.state.value = { status: "ready", file: await this.#files.runtime(release.lexicon.url, signal, onProgress) };
    } catch (error) {
      this.state.value = { status: "absent", failure: signal.aborted ? undefined : messageOf(error) };
    }
  }
}
