import { transfer } from "comlink";
import wasmUrl from "../../../build/wasm/readers.wasm?url&no-inline";
import { readWasm } from "../bytes.js";
import type { Hosted } from "../host.js";
import { Reader } from "./reader.js";
import type { TextService } from "./text.worker.js";

/** One program serves in several workers, so that no export waits for a long PDF, and no PDF for a long scan. */
export function textWorker(role: string) {
  const reader = new Reader<TextService>(role, () => import("./text.worker.js?script"));
  return <Result>(
    signal: AbortSignal | undefined,
    use: (service: Hosted<TextService>, stop: (reason: Error) => void) => Result | Promise<Result>,
  ) =>
    reader.run<Result>(signal, async (service, stop) => {
      if (!(await service.hasStarted())) await service.start(await readWasm(wasmUrl, signal));
      return use(service, stop);
    });
}

export const withText = textWorker("text reader");

/** They are marked to be moved to a worker, not copied. */
export async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const buffer = await blob.arrayBuffer().catch((cause: unknown) => {
    throw new Error("the file cannot be read; it may be a folder, or have been moved or changed", { cause });
  });
  return transfer(new Uint8Array(buffer), [buffer]);
}

/** For a list of labels, which no reader of documents measures. */
export async function bytesOfList(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > 32 * 2 ** 20) throw new Error("the file is larger than the limit of 32 MiB");
  return bytesOf(file);
}
