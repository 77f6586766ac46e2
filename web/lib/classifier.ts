import type { Query } from "#wasm";
import type { Crew } from "./crew.js";
import type { Engine } from "./engine.js";
import type { Host } from "./host.js";
import type { Runner } from "./neural/runner.js";
import type { Classifier, ClassifyOptions, Disclosure } from "./types.js";

export function queryOf({ top = 5, explain = false, alwaysAssign = false, passages = false }: ClassifyOptions): Query {
  if (!(top >= 1 && Math.floor(top) === top)) throw new RangeError("top must be a whole number from 1 up");
  // The core's sizes have 32 bits, and `top` may be Infinity.
  return { top: Math.min(top, 2 ** 30), explain, alwaysAssign, passages };
}

/** The public face of an open model. A network has a `runner`. */
export function classifierOn(
  host: Host<Engine>,
  crew: Crew,
  about: Pick<Classifier, "info" | "languages">,
  runner?: Runner,
): Classifier {
  return {
    ...about,
    get device() {
      return runner?.device;
    },
    async classify(text, { language = "", alone = false, ...asked } = {}) {
      if (typeof text !== "string") throw new TypeError("the text must be a string");
      const query = queryOf(asked);
      const logits = await runner?.run(await host.call((engine) => engine.windows(text)));
      return crew.call((engine) => engine.classify(text, { ...query, language, alone }, logits));
    },
    topics: ({ language = "" } = {}) => host.call((engine) => engine.topics(language)),
    vocabulary: async () => (await host.call((engine) => engine.vocabulary())).split("\n").filter(Boolean),
    async search(name) {
      if (typeof name !== "string") throw new TypeError("the name must be a string");
      return JSON.parse(await host.call((engine) => engine.search(name))) as Disclosure[];
    },
    close() {
      const closed = new Error("the classifier is closed");
      host.stop(closed);
      crew.dismissAll();
      runner?.close(closed);
    },
  };
}
