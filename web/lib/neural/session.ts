import { transfer } from "comlink";
import type * as Onnx from "onnxruntime-web";
import type { Device } from "../types.js";

/** One ONNX Runtime session, in a worker of its own. It takes one call at a time. */
export class Session {
  readonly #onnx: typeof Onnx;
  #session?: Onnx.InferenceSession;
  #fault?: Error;
  #interrupt?: (fault: Error) => void;

  constructor(onnx: typeof Onnx) {
    this.#onnx = onnx;
  }

  async open(wasm: Uint8Array, graph: Uint8Array, kind: Device["kind"]): Promise<Device> {
    const { env, InferenceSession } = this.#onnx;
    // With its bytes in hand and one thread, ONNX Runtime requests nothing and starts no worker.
    env.wasm.wasmBinary = wasm;
    env.wasm.numThreads = 1;
    // Its warnings go to the console as errors, and one comes whenever a shape is worked out on the CPU.
    this.#session = await InferenceSession.create(graph, { executionProviders: [kind], logSeverityLevel: 3 });
    env.wasm.wasmBinary = undefined;
    return kind === "webgpu" ? this.#watch(await env.webgpu.device) : { kind };
  }

  /** All the outputs, one after another. A graph of `pieces` runs on each window, and one of `words` on all at once. */
  async run(windows: number[][]): Promise<Uint8Array> {
    const together = this.#session?.inputNames[0] === "words" && windows.length > 0;
    const parts: Float32Array[] = [];
    for (const rows of together ? [windows] : windows.map((window) => [window])) {
      // A run on a lost device may never end.
      const outputs = await new Promise<Float32Array[]>((resolve, reject) => {
        this.#interrupt = reject;
        if (this.#fault) reject(this.#fault);
        else this.#outputsOf(rows).then(resolve, reject);
      });
      parts.push(...outputs);
    }
    if (!parts.every((part) => part.every(Number.isFinite))) throw new Error("it gave results that are not numbers");
    const { buffer } = Float32Array.from(parts.flatMap((part) => [...part]));
    return transfer(new Uint8Array(buffer), [buffer]);
  }

  async #outputsOf(rows: number[][]): Promise<Float32Array[]> {
    const input = new this.#onnx.Tensor("int32", rows.flat(), [rows.length, rows[0]?.length ?? 0]);
    const { logits, attention } = (await this.#session?.run({ [this.#session.inputNames[0] ?? ""]: input })) ?? {};
    if (!(logits?.data instanceof Float32Array)) throw new Error("the graph gave no logits");
    return attention?.data instanceof Float32Array ? [logits.data, attention.data] : [logits.data];
  }

  /** WebGPU throws for neither a lost device nor a failed command: it just leaves the results wrong. */
  #watch(device: GPUDevice): Device {
    const fail = (cause: string) => {
      this.#fault ??= new Error(cause);
      this.#interrupt?.(this.#fault);
    };
    void device.lost.then(() => {
      fail("the device was lost");
    });
    device.addEventListener("uncapturederror", ({ error }) => {
      fail(error.message);
    });
    // Early releases of WebGPU do not describe a device.
    const info = device.adapterInfo as Partial<GPUAdapterInfo> | undefined;
    const { vendor = "", architecture = "", isFallbackAdapter = false } = info ?? {};
    return { kind: "webgpu", adapter: `${vendor} ${architecture}`.trim(), software: isFallbackAdapter };
  }
}
