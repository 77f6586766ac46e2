import webgpuWasm from "onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?packed";
import cpuWasm from "onnxruntime-web/ort-wasm-simd-threaded.wasm?packed";
import { fetchPacked, gunzip, type Fetching } from "../packed.js";
import type { Device } from "../types.js";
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

export async function fetchBuild(kind: Device["kind"], fetching: Fetching): Promise<Build> {
  const unpacked = async ({ url }: { url: string }) => gunzip(await fetchPacked(url, fetching), url);
  const script = await unpacked(files[kind].script);
  return { script: new TextDecoder().decode(script), wasm: await unpacked(files[kind].wasm) };
}
