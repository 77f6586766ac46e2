import { transfer } from "comlink";
import wasmUrl from "../../build/wasm/core.wasm?url&no-inline";
import { Host } from "./host.js";
import { nameOf, read } from "./read.js";
import type { Classifier, LoadOptions, ModelInfo, ModelSource } from "./types.js";

export type * from "./types.js";

/** Opens a `.pandect` model in a window, a worker or Node. After this resolves, nothing more is requested. */
export async function load(source: ModelSource, options: LoadOptions = {}): Promise<Classifier> {
  const { signal } = options;
  const host = await Host.create();
  const abandon = () => {
    host.stop(new Error("loading was abandoned"));
  };
  signal?.addEventListener("abort", abandon);
  try {
    signal?.throwIfAborted();
    const limit = await naming(wasmUrl, async () => {
      const wasm = await read(wasmUrl, Infinity, { signal });
      return host.call((engine) => engine.start(wasm));
    });
    const info = await naming(nameOf(source), async () => {
      const file = await read(source, limit, options);
      return host.call((engine) => engine.open(transfer(file, [file.buffer])));
    });
    return classifierOn(host, info);
  } catch (error) {
    abandon();
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener("abort", abandon);
  }
}

function classifierOn(host: Host, info: ModelInfo): Classifier {
  return {
    info,
    async classify(text, { top = 5, language = "", explain = false } = {}) {
      if (typeof text !== "string") throw new TypeError("the text must be a string");
      if (!(top >= 1 && Math.floor(top) === top)) throw new RangeError("top must be a whole number from 1 up");
      return host.call((engine) => engine.classify(text, Math.min(top, info.labels), language, explain));
    },
    close() {
      host.stop(new Error("the classifier is closed"));
    },
  };
}

/** Puts the name of the file at fault before an error's message. */
async function naming<Result>(name: string | undefined, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    throw name && cause instanceof Error ? new Error(`${name}: ${cause.message}`, { cause }) : cause;
  }
}
