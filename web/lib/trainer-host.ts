import { proxy, transfer } from "comlink";
import wasmUrl from "../../build/wasm/trainer.wasm?url&no-inline";
import vectorsUrl from "../../models/english.vectors?url&no-inline";
import { nameOf, read, readWasm } from "./bytes.js";
import { Host } from "./host.js";
import { naming } from "./naming.js";
import { workerCount } from "./options.js";
import type { TrainerService } from "./trainer.worker.js";
import type { LearnOptions, ModelSource, TrainingProgress } from "./types.js";

export type TrainerHost = Host<TrainerService>;

/** Posting a message copies it on the caller's thread, so texts go over in parts of about this many characters. */
const batchLength = 2 ** 21;

/** Each holds the whole training in its memory. */
const usualWorkers = 4;

/** Starts a worker. It is stopped unless `use` succeeds. */
export async function startTrainer<Result>(
  signal: AbortSignal | undefined,
  use: (host: TrainerHost) => Promise<Result>,
  workers = Math.min(("navigator" in globalThis && navigator.hardwareConcurrency) || 1, usualWorkers),
): Promise<Result> {
  signal?.throwIfAborted();
  workerCount(workers);
  const { default: script } = await import("./trainer.worker.js?script");
  const host = Host.inWorker<TrainerService>({ script, role: "trainer" });
  try {
    return await host.until(signal, async () => {
      const wasm = await readWasm(wasmUrl, signal);
      await host.call((trainer) => trainer.start({ script, wasm, workers }));
      return use(host);
    });
  } catch (error) {
    host.stop();
    throw error;
  }
}

/** A worker that ends with the call. */
export function withTrainer<Result>(
  signal: AbortSignal | undefined,
  use: (host: TrainerHost) => Promise<Result>,
  workers?: number,
) {
  return startTrainer(
    signal,
    async (host) => {
      const result = await use(host);
      host.stop();
      return result;
    },
    workers,
  );
}

type Take<Result> = (file: Uint8Array<ArrayBuffer>) => Promise<Result>;

/** They are fetched whatever the documents' language, so that the request tells nothing of them. */
export async function giveVectors(take: Take<void>, signal?: AbortSignal): Promise<void> {
  const vectors = await readWasm(vectorsUrl, signal);
  await naming(vectorsUrl, () => take(vectors));
}

export function giveModel<Result>(
  host: TrainerHost,
  model: ModelSource,
  signal: AbortSignal | undefined,
  take: Take<Result>,
) {
  return naming(nameOf(model), async () =>
    take(await read(model, await host.call((trainer) => trainer.modelByteLimit()), { signal })),
  );
}

export async function giveScheme(host: TrainerHost, options: LearnOptions, usesVectors: boolean): Promise<void> {
  const { topics = [], several = false, from, lexicon, signal } = options;
  const sources = topics.map((topic) => (typeof topic === "string" ? { id: topic } : topic));
  await host.call((trainer) => trainer.setScheme(sources, several));
  if (lexicon !== undefined) {
    await giveModel(host, lexicon, signal, (file) =>
      host.call((trainer) => trainer.useLexicon(transfer(file, [file.buffer]))),
    );
  }
  if (from !== undefined) {
    await giveModel(host, from, signal, (file) =>
      host.call((trainer) => trainer.startFrom(transfer(file, [file.buffer]))),
    );
  } else if (usesVectors) {
    await giveVectors((file) => host.call((trainer) => trainer.useVectors(transfer(file, [file.buffer]))), signal);
  }
}

/** Progress has a channel of its own, and could otherwise arrive after the end. */
export async function reporting<Result>(
  { onProgress, signal }: { onProgress?: (progress: TrainingProgress) => void; signal?: AbortSignal },
  work: (report?: (progress: TrainingProgress) => void) => Promise<Result>,
): Promise<Result> {
  let running = true;
  const report = (progress: TrainingProgress) => {
    if (running && !signal?.aborted) onProgress?.(progress);
  };
  try {
    return await work(onProgress && proxy(report));
  } finally {
    running = false;
  }
}

export function* batchesOf<Item>(items: readonly Item[], textOf: (item: Item) => string): Generator<Item[]> {
  let [batch, length]: [Item[], number] = [[], 0];
  for (const item of items) {
    batch.push(item);
    length += textOf(item).length;
    if (length < batchLength) continue;
    yield batch;
    [batch, length] = [[], 0];
  }
  yield batch;
}

export const isString = (value: unknown) => typeof value === "string";
export const areStrings = (values: unknown) => Array.isArray(values) && values.every(isString);

export async function giveTexts(host: TrainerHost, texts: readonly string[]): Promise<void> {
  if (!areStrings(texts)) throw new TypeError("the unlabelled documents must be an array of strings");
  for (const batch of batchesOf(texts, String)) await host.call((trainer) => trainer.addUnlabelled(batch));
}
