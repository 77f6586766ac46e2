import createTrainer, { type Trainer, type Training } from "#wasm/trainer";
import { transfer } from "comlink";
import { Runtime } from "./runtime.js";
import { serve } from "./serve.js";
import type { Trained, TrainingDocument, TrainingProgress, TrainOptions } from "./types.js";

type Settings = Required<Pick<TrainOptions, "title" | "topics" | "excludeWords">>;

const progressMilliseconds = 50;

let runtime: Runtime<Trainer>;
let training: Training;

const service = {
  async start(wasm: Uint8Array): Promise<void> {
    runtime = await Runtime.start(createTrainer, wasm, (cause) => `the trainer crashed (${cause})`);
    training = runtime.call((module) => new module.Training());
  },

  add(documents: TrainingDocument[]): void {
    runtime.call(() => {
      // Embind takes half a surrogate pair for a whole one, and garbles what follows.
      for (const { text, labels } of documents) training.addDocument(text.toWellFormed(), labels);
    });
  },

  async train(settings: Settings, onProgress: (progress: TrainingProgress) => void): Promise<Trained> {
    const report = runtime.call(() => {
      for (const { id, name = "", parent = "" } of settings.topics) training.addTopic(id, name, parent);
      return training.run(settings.title, settings.excludeWords.join("\n"), paced(onProgress));
    });
    const packing = new Blob([training.unpacked() as BlobPart]).stream().pipeThrough(new CompressionStream("gzip"));
    const gzip = new Uint8Array(await new Response(packing).arrayBuffer());
    const model = runtime.withCopy(gzip, (_, buffer) => training.seal(buffer).slice());
    return transfer({ ...(JSON.parse(report) as Omit<Trained, "model">), model }, [model.buffer]);
  },
};

/** The core reports every document. The caller hears the end of each stage, and enough between to move a bar. */
function paced(onProgress: (progress: TrainingProgress) => void) {
  let next = 0;
  return (stage: string, done: number, total: number) => {
    if (done < total && performance.now() < next) return;
    next = performance.now() + progressMilliseconds;
    onProgress({ stage, done, total });
  };
}

export type TrainerService = typeof service;
serve(service);
