import type { Buffer, Query } from "#wasm";
import createTrainer, { type Learner, type TeamLink, type Trainer, type Training } from "#wasm/trainer";
import { transfer } from "comlink";
import { finderService } from "./finder-service.js";
import { camelCase, respelled, settingsOf, whole } from "./options.js";
import { paced, type Report } from "./progress.js";
import { Runtime } from "./runtime.js";
import { serve } from "./serve.js";
import { canSuspend, Helper, Leader, type Exchange, type TrainerKit } from "./team.js";
import type { Group, Method, Prediction, TopicSource, Trained, TrainingDocument } from "./types.js";
import type { TrainOptions } from "./types.js";
import { unpack } from "./unpack.js";

type Settings = Required<Pick<TrainOptions, "method" | "options" | "title" | "schemeId" | "excludeWords">>;

let runtime: Runtime<Trainer>;
let training: Training;
let learner: Learner;
let leader: TeamLink | undefined;

function each<Item>(items: readonly Item[], give: (item: Item) => void): void {
  runtime.call(() => {
    items.forEach(give);
  });
}

/** Does the long work that `plan` sets up. */
function runTask(plan: (module: Trainer) => void): Promise<void> {
  return runtime.callAndWait(async (module) => {
    plan(module);
    if (canSuspend) await WebAssembly.promising(module._pandect_run_task)();
    else module._pandect_run_task();
  });
}

const service = {
  ...finderService(() => runtime),

  async start(kit: TrainerKit): Promise<void> {
    runtime = await Runtime.start(createTrainer, kit.wasm, (cause) => `the trainer crashed (${cause})`);
    training = runtime.call((module) => new module.Training());
    if (canSuspend && kit.workers > 1) leader = runtime.call((module) => new Leader(module, kit));
  },

  help(order: Uint8Array, place: number, workers: number, exchange: Exchange): Promise<void> {
    return runTask((module) => {
      module.planHelp(order, place, new Helper(module, workers, exchange));
    });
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
    await runTask(() => {
      training.planRun(
        method,
        settingsOf(options),
        whole(title),
        schemeId,
        excludeWords.join("\n"),
        leader,
        paced(onProgress),
      );
    });
    const packing = new Blob([training.unpacked() as BlobPart]).stream().pipeThrough(new CompressionStream("gzip"));
    const gzip = new Uint8Array(await new Response(packing).arrayBuffer());
    const model = runtime.withCopy(gzip, (_, buffer) => training.seal(buffer).slice());
    const { warnings, notes, ...figures } = JSON.parse(training.report()) as Omit<Trained, "model">;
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
  async sort(query: Query, onProgress?: Report): Promise<string> {
    await runTask(() => {
      learner.planCatchUp(leader, paced(onProgress));
    });
    return runtime.call(() => learner.sort(query));
  },

  propose: (count: number) => runtime.call(() => learner.propose(count)),

  classify(text: string, query: Query, language: string): Prediction {
    return JSON.parse(runtime.call(() => learner.classify(whole(text), query, language))) as Prediction;
  },
};

/** One call at a time, since a training that waits for its team has left the module half way. */
function inTurns(calls: Record<string, (...args: never[]) => unknown>): object {
  let last: Promise<unknown> = Promise.resolve();
  const queued = Object.entries(calls).map(([name, call]) => {
    const inTurn = (...args: never[]) => {
      const turn = last.then(() => call(...args));
      last = turn.catch(() => undefined);
      return turn;
    };
    return [name, inTurn] as const;
  });
  return Object.fromEntries(queued);
}

export type TrainerService = typeof service;
serve(inTurns(service));
