import { load, type Classifier, type LoadOptions } from "pandect";
import { site } from "../browser/site.js";
import type { Downloading } from "../offline/download.js";
import { urlOf, type ModelFile } from "../offline/manifest.js";
import type { ModelFiles } from "../offline/model-files.js";

/** The package's errors then say which of the site's files is at fault. */
export const named = (file: Blob, { file: path }: ModelFile) => new File([file], urlOf(path, site));

/** Each holds a copy of the model while a large batch lasts. */
export const batchWorkers = Math.min(navigator.hardwareConcurrency, 3);

export function loadModel(
  file: Blob,
  files: ModelFiles,
  { signal }: Downloading,
  beside: Pick<LoadOptions, "fuse" | "lexicon">,
): Promise<Classifier> {
  return load(file, { ...beside, signal, workers: batchWorkers, fetchRuntime: (url) => files.runtime(url, signal) });
}

/** One attempt at a time: starting another stops the last. */
export class Attempts {
  #last = new AbortController();

  start(): AbortSignal {
    this.#last.abort();
    this.#last = new AbortController();
    return this.#last.signal;
  }
}
