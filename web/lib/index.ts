import { transfer } from "comlink";
import wasmUrl from "../../build/wasm/core.wasm?url&no-inline";
import { nameOf, read, readWasm } from "./bytes.js";
import { classifierOn } from "./classifier.js";
import { Crew } from "./crew.js";
import type { Engine } from "./engine.js";
import script from "./engine.worker.js?script";
import { Host, type Hosted } from "./host.js";
import { naming } from "./naming.js";
import { workerCount } from "./options.js";
import { Runner } from "./neural/runner.js";
import type { Classifier, DownloadOptions, LoadOptions, ModelInfo, ModelSource } from "./types.js";

export { onnxRuntimeBytes } from "./neural/builds.js";
export { find, missedAtMost } from "./find.js";
export { learn, shareRight, suggestGroups } from "./learn.js";
export { methods, train } from "./train.js";
export type * from "./find-types.js";
export type * from "./read-types.js";
export type * from "./types.js";

type Bytes = Uint8Array<ArrayBuffer>;
type Step = (helper: Host<Engine>) => Promise<unknown>;
/** Hands a file to an engine, which takes it over. */
type Run = <Result>(
  step: (engine: Hosted<Engine>, file: Bytes) => Result | Promise<Result>,
  file: Bytes,
) => Promise<Result>;

const runOn =
  (host: Host<Engine>): Run =>
  (step, file) =>
    host.call((engine) => step(engine, transfer(file, [file.buffer])));

/** Opens a `.pandect` model in a window, a worker or Node. After this resolves, nothing more is requested. */
export async function load(source: ModelSource, options: LoadOptions = {}): Promise<Classifier> {
  const { fuse, lexicon, device = "auto", signal } = options;
  if (!["auto", "webgpu", "wasm"].includes(device)) throw new RangeError('device must be "auto", "webgpu" or "wasm"');
  const workers = workerCount(options.workers ?? 1);
  const host = await hostEngine();
  // Further workers are set up by the same steps, from the bytes that have been read.
  const steps: Step[] = [];
  const run: Run = (step, file) => {
    if (workers > 1 && typeof document !== "undefined") {
      const kept = file.slice();
      steps.push((helper) => helper.call((engine) => step(engine, kept)));
    }
    return runOn(host)(step, file);
  };
  try {
    return await host.until(signal, async () => {
      const limit = await startCore(run, signal);
      const info = await openModel(run, source, limit, options);
      if (fuse !== undefined) {
        if (!info.neural) throw new TypeError("fuse is for a transformer, and this model is not one");
        await naming(nameOf(fuse), async () => {
          const file = await read(fuse, limit, { signal });
          await runOn(host)((engine, bytes) => engine.fuse(bytes), file);
        });
      }
      if (lexicon !== undefined) {
        await naming(nameOf(lexicon) ?? "lexicon", async () => {
          const file = await read(lexicon, limit, { signal });
          await run((engine, bytes) => engine.useLexicon(bytes), file);
        });
      }
      const languages = await host.call((engine) => engine.languages());
      const runner = info.neural && new Runner(host, info.neural.reads ? "network" : "transformer");
      await runner?.start(options);
      if (runner) steps.length = 0;
      const crew = new Crew(host, steps.length > 0 ? workers : 1, async (helper) => {
        for (const step of steps) await step(helper);
      });
      return classifierOn(host, crew, { info, languages }, runner);
    });
  } catch (error) {
    host.stop();
    throw error;
  }
}

/** Checks a model and reads its card. For a network, this neither fetches nor starts ONNX Runtime. */
export async function inspect(source: ModelSource, options: DownloadOptions = {}): Promise<ModelInfo> {
  const host = await hostEngine();
  try {
    const { signal } = options;
    const run = runOn(host);
    return await host.until(signal, async () => openModel(run, source, await startCore(run, signal), options));
  } finally {
    host.stop();
  }
}

/** The `models.json` of a site that has these files in its `models` folder, as `pandect site` writes it. */
export async function siteManifest(models: readonly File[]): Promise<string> {
  const host = await hostEngine();
  try {
    const limit = await startCore(runOn(host));
    let manifest = "[]\n";
    for (const file of models) {
      await openModel(runOn(host), file, limit, {});
      const bytes = await read(file, limit, {});
      manifest = await naming(file.name, () => host.call((engine) => engine.listInSite(file.name, bytes)));
    }
    return manifest;
  } finally {
    host.stop();
  }
}

/** A window gets a worker, to stay responsive. A worker or Node runs the core on its own thread. */
async function hostEngine(): Promise<Host<Engine>> {
  if (typeof document !== "undefined") return Host.inWorker<Engine>({ script, role: "classifier" });
  return Host.inPlace<Engine>(new (await import("./engine.js")).Engine());
}

/** Returns the size of the largest model that the core accepts. */
async function startCore(run: Run, signal?: AbortSignal): Promise<number> {
  const wasm = await readWasm(wasmUrl, signal);
  return naming(wasmUrl, () => run((engine, bytes) => engine.start(bytes), wasm));
}

function openModel(run: Run, source: ModelSource, limit: number, options: DownloadOptions) {
  return naming(nameOf(source), async () =>
    run((engine, bytes) => engine.open(bytes), await read(source, limit, options)),
  );
}
