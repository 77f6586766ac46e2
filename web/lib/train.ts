import { proxy } from "comlink";
import wasmUrl from "../../build/wasm/trainer.wasm?url&no-inline";
import { readWasm } from "./bytes.js";
import { Host } from "./host.js";
import type { TrainerService } from "./trainer.worker.js";
import type { Method, Trained, TrainingDocument, TrainingProgress, TrainOptions } from "./types.js";

/** Posting a message copies it on the caller's thread, so a corpus goes over in parts of about this many characters. */
const batchLength = 2 ** 21;

/** Trains as `pandect train` does, in a worker of its own that ends with the call. */
export async function train(documents: readonly TrainingDocument[], choices: TrainOptions = {}): Promise<Trained> {
  const { method = "auto", options = {}, title = "", schemeId = "", topics = [], excludeWords = [] } = choices;
  const { onProgress, signal } = choices;
  checkDocuments(documents);
  let running = true;
  const report = (progress: TrainingProgress) => {
    // Progress has a channel of its own, and could arrive after the end.
    if (running && !signal?.aborted) onProgress?.(progress);
  };
  try {
    return await withTrainer(signal, async (host) => {
      for (const batch of batchesOf(documents)) await host.call((trainer) => trainer.add(batch));
      const settings = { method, options, title, schemeId, topics, excludeWords };
      return host.call((trainer) => trainer.train(settings, proxy(report)));
    });
  } finally {
    running = false;
  }
}

/** The same model under another title. Its scheme keeps its id, and its answers do not change. */
export function rename(
  model: Trained["model"],
  title: string,
  { excludeWords = [], signal }: Pick<TrainOptions, "excludeWords" | "signal"> = {},
): Promise<Trained["model"]> {
  return withTrainer(signal, (host) => host.call((trainer) => trainer.rename(model, title, excludeWords)));
}

/** The methods that `train` offers, each with its options. */
export function methods(): Promise<Method[]> {
  return withTrainer(undefined, (host) => host.call((trainer) => trainer.methods()));
}

async function withTrainer<Result>(
  signal: AbortSignal | undefined,
  use: (host: Host<TrainerService>) => Promise<Result>,
) {
  signal?.throwIfAborted();
  const { default: script } = await import("./trainer.worker.js?script");
  const host = Host.inWorker<TrainerService>({ script, role: "trainer" });
  try {
    return await host.until(signal, async () => {
      const wasm = await readWasm(wasmUrl, signal);
      await host.call((trainer) => trainer.start(wasm));
      return use(host);
    });
  } finally {
    host.stop();
  }
}

function checkDocuments(documents: unknown): void {
  if (!Array.isArray(documents)) throw new TypeError("the documents must be an array");
  const isString = (value: unknown) => typeof value === "string";
  for (const [index, document] of (documents as (Partial<TrainingDocument> | null)[]).entries()) {
    if (isString(document?.text) && Array.isArray(document.labels) && document.labels.every(isString)) continue;
    throw new TypeError(`document ${index + 1}: text must be a string, and labels an array of strings`);
  }
}

function* batchesOf(documents: readonly TrainingDocument[]): Generator<TrainingDocument[]> {
  let batch: TrainingDocument[] = [];
  let length = 0;
  for (const { text, labels } of documents) {
    batch.push({ text, labels });
    length += text.length;
    if (length < batchLength) continue;
    yield batch;
    [batch, length] = [[], 0];
  }
  yield batch;
}
