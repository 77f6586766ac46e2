import type { Buffer, Query } from "#wasm";
import createTrainer, { type Learner, type Trainer, type Training } from "#wasm/trainer";
import { transfer } from "comlink";
import { finderService } from "./finder-service.js";
import { camelCase, respelled, settingsOf, whole } from "./options.js";
import { paced, type Report } from "./progress.js";
import { Runtime } from "./runtime.js";
import { serve } from "./serve.js";
import type { Group, Method, Prediction, TopicSource, Trained, TrainingDocument } from "./types.js";
import type { TrainOptions } from "./types.js";
import { unpack } from "./unpack.js";

type Settings = Required<Pick<TrainOptions, "method" | "options" | "title" | "schemeId" | "excludeWords">>;

let runtime: Runtime<Trainer>;
let training: Training;
let learner: Learner;

function each<Item>(items: readonly Item[], give: (item: Item) => void): void {
  runtime.call(() => {
    items.forEach(give);
  });
}

const service = {
  ...finderService(() => runtime),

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

  setScheme(topics: TopicSource[], several: boolean): void {
    training.allowSeveral(several);
    each(topics, ({ id, name = "", parent = "", description = "", uri = "", synonyms = [] }) => {
      training.addTopic(id, name, parent, description, uri, synonyms);
    });
  },

  modelByteLimit: () => runtime.call((module) => module.modelByteLimit),

  startFrom(file: Uint8Array<ArrayBuffer>): Promise<void> {
    return unpack(runtime, file, (_, content) => {
      training.startFrom(content);
    });
  },

  useLexicon(file: Uint8Array<ArrayBuffer>): Promise<void> {
    const use = (_: Trainer, content: Buffer) => {
      training.useLexicon(content);
    };
    return unpack(runtime, file, use, "lexicon");
  },

  useVectors(file: Uint8Array): void {
    runtime.withCopy(file, (_, buffer) => {
      training.useVectors(buffer);
    });
  },

  add(documents: TrainingDocument[]): void {
    each(documents, ({ text, labels }) => {
      training.addDocument(whole(text), labels);
    });
  },

  addUnlabelled(texts: string[]): void {
    each(texts, (text) => {
      training.addUnlabelled(whole(text));
    });
  },

  async train({ method, options, title, schemeId, excludeWords }: Settings, onProgress?: Report): Promise<Trained> {
    const report = runtime.call(() =>
      training.run(method, settingsOf(options), whole(title), schemeId, excludeWords.join("\n"), paced(onProgress)),
    );
    const packing = new Blob([training.unpacked() as BlobPart]).stream().pipeThrough(new CompressionStream("gzip"));
    const gzip = new Uint8Array(await new Response(packing).arrayBuffer());
    const model = runtime.withCopy(gzip, (_, buffer) => training.seal(buffer).slice());
    const { warnings, notes, ...figures } = JSON.parse(report) as Omit<Trained, "model">;
    return transfer({ ...figures, warnings: warnings.map(respelled), notes: notes.map(respelled), model }, [
      model.buffer,
    ]);
  },

  groups: (count: number) => JSON.parse(runtime.call(() => training.groups(count))) as Group[],

  shareRight(right: number, checked: number, unchecked: number) {
    return runtime.call((module) => module.shareRight(right, checked, unchecked));
  },

  startLearner(): void {
    learner = runtime.call(() => training.startLearner());
  },

  addToPile(documents: { key: string; text: string }[]): void {
    each(documents, ({ key, text }) => {
      learner.add(key, whole(text));
    });
  },

  remove(keys: readonly string[]): void {
    each(keys, (key) => {
      learner.remove(key);
    });
  },

  teach(verdicts: readonly { key: string; labels: string[] }[]): void {
    each(verdicts, ({ key, labels }) => {
      learner.teach(key, labels);
    });
  },

  forget(keys: readonly string[]): void {
    each(keys, (key) => {
      learner.forget(key);
    });
  },

  /** JSON: a single string crosses between threads far faster than thousands of objects. */
  sort: (query: Query, onProgress?: Report) => runtime.call(() => learner.sort(query, paced(onProgress))),

  propose: (count: number) => runtime.call(() => learner.propose(count)),

  classify(text: string, query: Query, language: string): Prediction {
    return JSON.parse(runtime.call(() => learner.classify(whole(text), query, language))) as Prediction;
  },
};

export type TrainerService = typeof service;
serve(service);
