import { transfer } from "comlink";
import wasmUrl from "../../build/wasm/core.wasm?url&no-inline";
import { nameOf, read, readWasm } from "./bytes.js";
import type { Engine } from "./engine.js";
import script from "./engine.worker.js?script";
import { Host } from "./host.js";
import { naming } from "./naming.js";
import type { Classifier, LoadOptions, ModelInfo, ModelSource } from "./types.js";

export { train } from "./train.js";
export type * from "./types.js";

/** Opens a `.pandect` model in a window, a worker or Node. After this resolves, nothing more is requested. */
export async function load(source: ModelSource, options: LoadOptions = {}): Promise<Classifier> {
  const host = await hostEngine();
  try {
    return await host.until(options.signal, async () => {
      const wasm = await readWasm(wasmUrl, options.signal);
      const limit = await naming(wasmUrl, () => host.call((engine) => engine.start(wasm)));
      const info = await naming(nameOf(source), async () => {
        const file = await read(source, limit, options);
        return host.call((engine) => engine.open(transfer(file, [file.buffer])));
      });
      return classifierOn(host, info);
    });
  } catch (error) {
    host.stop();
    throw error;
  }
}

/** A window gets a worker, to stay responsive. A worker or Node runs the core on its own thread. */
async function hostEngine(): Promise<Host<Engine>> {
  if (typeof document !== "undefined") return Host.inWorker<Engine>({ script, role: "classifier" });
  return Host.inPlace<Engine>(new (await import("./engine.js")).Engine());
}

function classifierOn(host: Host<Engine>, info: ModelInfo): Classifier {
  return {
    info,
    async classify(text, { top = 5, language = "", explain = false } = {}) {
      if (typeof text !== "string") throw new TypeError("the text must be a string");
      if (!(top >= 1 && Math.floor(top) === top)) throw new RangeError("top must be a whole number from 1 up");
      return host.call((engine) => engine.classify(text, Math.min(top, info.labels), language, explain));
    },
    topics: ({ language = "" } = {}) => host.call((engine) => engine.topics(language)),
    vocabulary: async () => (await host.call((engine) => engine.vocabulary())).split("\n").filter(Boolean),
    close() {
      host.stop(new Error("the classifier is closed"));
    },
  };
}
