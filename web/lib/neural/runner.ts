import { transfer } from "comlink";
import type { Engine } from "../engine.js";
import { Host } from "../host.js";
import type { Device, LoadOptions } from "../types.js";
import { checkAdapter } from "./adapter.js";
import type { Fetching } from "../packed.js";
import { fetchBuild, type Build } from "./builds.js";
import type { Session } from "./session.js";

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Runs the graph of an engine's network on WebGPU for as long as that works, and otherwise on WebAssembly. */
export class Runner {
  device: Device = { kind: "wasm" };
  readonly #engine: Host<Engine>;
  readonly #noun: string;
  #session?: Host<Session>;
  /** Kept while on WebGPU, to fall back with. */
  #gpuBuild?: Build;
  #closed?: Error;
  #queue: Promise<unknown> = Promise.resolve();

  /** `noun` is what messages call the model. */
  constructor(engine: Host<Engine>, noun: string) {
    this.#engine = engine;
    this.#noun = noun;
  }

  async start(options: LoadOptions): Promise<void> {
    const { device = "auto", signal } = options;
    if (device === "wasm") return this.#open(await fetchBuild("wasm", options), "wasm", signal);
    try {
      await checkAdapter({ allowSoftware: device === "webgpu" });
      this.#gpuBuild = await fetchBuild("webgpu", options);
      await this.#open(this.#gpuBuild, "webgpu", signal);
    } catch (error) {
      if (device === "webgpu" || signal?.aborted) throw error;
      await this.#fallBack(messageOf(error), options);
    }
  }

  run(windows: number[][]): Promise<Uint8Array> {
    const turn = this.#queue.then(() => this.#runAnywhere(windows));
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  close(reason: Error): void {
    this.#closed = reason;
    this.#gpuBuild = undefined;
    this.#session?.stop(reason);
  }

  async #runAnywhere(windows: number[][]): Promise<Uint8Array> {
    try {
      return await this.#runHere(windows);
    } catch (error) {
      if (!this.#gpuBuild) throw error;
      await this.#fallBack(`WebGPU stopped working: ${messageOf(error)}`);
      return this.#runHere(windows);
    }
  }

  #runHere(windows: number[][]): Promise<Uint8Array> {
    if (!this.#session) throw new Error(`the ${this.#noun} has not started`);
    return this.#session.call((session) => session.run(windows));
  }

  async #fallBack(reason: string, fetching: Fetching = {}): Promise<void> {
    const atHand = this.#gpuBuild;
    this.#gpuBuild = undefined;
    await this.#open(atHand ?? (await fetchBuild("wasm", fetching)), "wasm", fetching.signal);
    this.device = { kind: "wasm", fallback: reason };
  }

  /** Always in a new worker: ONNX Runtime cannot be trusted after it has failed part way through a run. */
  async #open({ script, wasm }: Build, kind: Device["kind"], signal?: AbortSignal): Promise<void> {
    if (this.#closed) throw this.#closed;
    this.#session?.stop();
    const host = (this.#session = Host.inWorker<Session>({ script, role: "transformer" }));
    try {
      this.device = await host.until(signal, async () => {
        const graph = await this.#engine.call((engine) => engine.graph());
        const device = await host.call((session) => session.open(wasm, transfer(graph, [graph.buffer]), kind));
        await this.#checkKnownAnswers();
        return device;
      });
    } catch (cause) {
      const where = kind === "webgpu" ? "WebGPU" : "WebAssembly";
      const failure = new Error(`${where} could not run the ${this.#noun}: ${messageOf(cause)}`, { cause });
      host.stop(failure);
      throw failure;
    }
  }

  /** A driver can compute wrongly with no error at all. */
  async #checkKnownAnswers(): Promise<void> {
    const logits = await this.#runHere(await this.#engine.call((engine) => engine.probes()));
    const isRight = await this.#engine.call((engine) => engine.answersProbes(logits));
    if (!isRight) throw new Error("it got the model's known answers wrong");
  }
}
