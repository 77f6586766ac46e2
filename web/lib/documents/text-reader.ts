import { transfer } from "comlink";
import wasmUrl from "../../../build/wasm/readers.wasm?url&no-inline";
import { readWasm } from "../bytes.js";
import type { Hosted } from "../host.js";
import { Reader } from "./reader.js";
import type { TextService } from "./text.worker.js";

const text = new Reader<TextService>("text reader", () => import("./text.worker.js?script"));

export function withText<Result>(
  signal: AbortSignal | undefined,
  use: (service: Hosted<TextService>) => Result | Promise<Result>,
) {
  return text.run<Result>(signal, async (service) => {
    if (!(await service.hasStarted())) await service.start(await readWasm(wasmUrl, signal));
    return use(service);
  });
}

/** They are marked to be moved to a worker, not copied. */
export async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const buffer = await blob.arrayBuffer().catch((cause: unknown) => {
    throw new Error("the file cannot be read; it may be a folder, or have been moved or changed", { cause });
  });
  return transfer(new Uint8Array(buffer), [buffer]);
}
