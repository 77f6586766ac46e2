import createTrainer, { type Trainer, type Training } from "#wasm/trainer";
import { transfer } from "comlink";
import { camelCase, respelled, settingsOf } from "./options.js";
import { Runtime } from "./runtime.js";
import { serve } from "./serve.js";
import type { Method, Trained, TrainingDocument, TrainingProgress, TrainOptions } from "./types.js";
import { unpack } from "./unpack.js";

type Settings = Required<Pick<TrainOptions, "method" | "options" | "title" | "schemeId" | "topics" | "excludeWords">>;

const progressMilliseconds = 50;

let runtime: Runtime<Trainer>;
let training: Training;

const service = {
  async start(wasm: Uint8Array): Promise<void> {
    runtime = await Runtime.start(createTrainer, wasm, (cause) => `the trainer crashed (${cause})`);
    training = runtime.call((module) => new module.Training());
  },

  methods(): Method[] {
    const all = JSON.parse(runtime.call((module) => module.methods())) as (Method & { network: boolean })[];
    return all
      .filter(({ network }) => !network)
      .map(({ name, summary, options }) => ({
        name,
        summary,
        options: options.map((option) => ({ ...option, name: camelCase(option.name), help: respelled(option.help) })),
      }));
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
      const { method, options, title, schemeId, excludeWords } = settings;
      return training.run(method, settingsOf(options), title, schemeId, excludeWords.join("\n"), paced(onProgress));
    });
    const model = await packed();
    const trained = JSON.parse(report) as Omit<Trained, "model">;
    return transfer({ ...trained, warnings: trained.warnings.map(respelled), model }, [model.buffer]);
  },

  async rename(file: Uint8Array<ArrayBuffer>, title: string, excludeWords: string[]): Promise<Trained["model"]> {
    await unpack(runtime, file, (_, content) => {
      training.rename(content, title.toWellFormed(), excludeWords.join("\n"));
    });
    return packed();
  },
};

async function packed(): Promise<Trained["model"]> {
  const packing = new Blob([training.unpacked() as BlobPart]).stream().pipeThrough(new CompressionStream("gzip"));
  const gzip = new Uint8Array(await new Response(packing).arrayBuffer());
  return runtime.withCopy(gzip, (_, buffer) => training.seal(buffer).slice());
}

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
