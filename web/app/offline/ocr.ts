import { signal } from "@preact/signals";
import { fetchOcr, type ReadOptions } from "pandect/read";
import { messageOf } from "../../ui/format.js";
import { cachedUrls, modelCache } from "./caches.js";
import type { ModelFiles } from "./model-files.js";
import { release } from "./release.js";

type State =
  | { status: "absent"; failure?: string }
  | { status: "fetching"; loaded: number; cancellation: AbortController }
  | { status: "ready" };

/** The files of OCR. Only the user's own request fetches them, so that no scan can cause one. */
export class Ocr {
  readonly state = signal<State>({ status: "absent" });
  readonly #files: ModelFiles;
  readonly #ended: AbortSignal;

  constructor(files: ModelFiles, ended: AbortSignal) {
    [this.#files, this.#ended] = [files, ended];
    void cachedUrls(modelCache).then((kept) => {
      if (release.ocr.every((url) => kept.includes(url))) this.state.value = { status: "ready" };
    });
  }

  /** For reading a file. */
  get options(): ReadOptions {
    const fetchRuntime = (url: string) => this.#files.runtime(url, this.#ended);
    return this.state.peek().status === "ready" ? { ocr: true, fetchRuntime } : {};
  }

  async fetch(): Promise<void> {
    if (this.state.value.status !== "absent") return;
    const cancellation = new AbortController();
    const signal = AbortSignal.any([cancellation.signal, this.#ended]);
    const onProgress = ({ loaded }: { loaded: number }) =>
      (this.state.value = { status: "fetching", loaded, cancellation });
    onProgress({ loaded: 0 });
    try {
      await fetchOcr({ onProgress, fetchRuntime: (url) => this.#files.runtime(url, signal) });
      this.state.value = { status: "ready" };
    } catch (error) {
      this.state.value = { status: "absent", failure: signal.aborted ? undefined : messageOf(error) };
    }
  }
}
