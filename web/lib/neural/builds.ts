import webgpuWasm from "onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?packed";
import cpuWasm from "onnxruntime-web/ort-wasm-simd-threaded.wasm?packed";
import { readWasm } from "../bytes.js";
import { naming } from "../naming.js";
import type { Device, LoadOptions } from "../types.js";
import cpuScript from "./wasm.worker.js?packed";
import webgpuScript from "./webgpu.worker.js?packed";

/** The WebGPU build can also run on the CPU, so falling back from it needs no further file. */
const files = {
  webgpu: { script: webgpuScript, wasm: webgpuWasm },
  wasm: { script: cpuScript, wasm: cpuWasm },
};

/** What opening a network downloads besides the model: the larger of ONNX Runtime's two builds. */
export const onnxRuntimeBytes: number = webgpuScript.bytes + webgpuWasm.bytes;

/** A build of ONNX Runtime: the program of a worker that serves a Session, and its WebAssembly. */
export interface Build {
  script: string;
  wasm: Uint8Array;
}

export type Fetching = Pick<LoadOptions, "signal" | "fetchRuntime">;

export async function fetchBuild(kind: Device["kind"], fetching: Fetching): Promise<Build> {
  const script = await fetchPacked(files[kind].script.url, fetching);
  return { script: new TextDecoder().decode(script), wasm: await fetchPacked(files[kind].wasm.url, fetching) };
}

async function fetchPacked(url: string, { signal, fetchRuntime }: Fetching): Promise<Uint8Array> {
  const file = fetchRuntime ? await fetchRuntime(url) : new Blob([await readWasm(url, signal)]);
  const unpacking = file.stream().pipeThrough(new DecompressionStream("gzip"));
  const unpacked = await naming(url, () =>
    new Response(unpacking).arrayBuffer().catch((cause: unknown) => {
      throw new Error("the file is damaged or incomplete", { cause });
    }),
  );
  return new Uint8Array(unpacked);
}
