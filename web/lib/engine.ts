import type { Buffer } from "#wasm";
import createCore, { type Core, type Model } from "#wasm/core";
import { Runtime } from "./runtime.js";
import type { ModelInfo, PlacedTopic, Prediction } from "./types.js";

/** One instance of the WebAssembly core, holding one model. */
export class Engine {
  #runtime?: Runtime<Core>;
  #model?: Model;

  /** Returns the size of the largest model that the core accepts. */
  async start(wasm: Uint8Array): Promise<number> {
    const crashed = (cause: string) => `the classifier crashed (${cause}); load the model again`;
    this.#runtime = await Runtime.start(createCore, wasm, crashed);
    return this.#runtime.call((core) => core.modelByteLimit);
  }

  async open(file: Uint8Array<ArrayBuffer>): Promise<ModelInfo> {
    const size = this.#core().withCopy(file, (core, buffer) => core.unpackedSize(buffer));
    const unpacked = this.#core().call((core) => new core.Buffer(size));
    try {
      await inflateInto(unpacked, size, file);
      this.#model = this.#core().call((core) => new core.Model(unpacked));
      return this.#ask((model) => model.info()) as ModelInfo;
    } finally {
      unpacked.delete();
    }
  }

  classify(text: string, top: number, language: string, explain: boolean): Prediction {
    // UTF-8 is never shorter than the string, so a huge text is refused before it is encoded.
    this.#core().call((core) => {
      core.checkDocumentSize(text.length);
    });
    const utf8 = new TextEncoder().encode(text);
    return this.#ask((model) =>
      this.#core().withCopy(utf8, (_, buffer) => model.classify(buffer, top, language, explain)),
    ) as Prediction;
  }

  topics(language: string): PlacedTopic[] {
    return this.#ask((model) => model.topics(language)) as PlacedTopic[];
  }

  /** One term a line: a single string crosses between threads far faster than a list of them. */
  vocabulary(): string {
    return this.#core().call(() => this.#openModel().vocabulary());
  }

  #ask(question: (model: Model) => string): unknown {
    return JSON.parse(this.#core().call(() => question(this.#openModel())));
  }

  #core(): Runtime<Core> {
    if (!this.#runtime) throw new Error("the core has not started");
    return this.#runtime;
  }

  #openModel(): Model {
    if (!this.#model) throw new Error("no model is open");
    return this.#model;
  }
}

/** Unpacks straight into the core's memory, and stops at `size` whatever the stream holds. */
async function inflateInto(target: Buffer, size: number, gzip: Uint8Array<ArrayBuffer>): Promise<void> {
  let filled = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      // Throws past the end of the buffer, which cancels the stream.
      target.view().set(chunk, filled);
      filled += chunk.length;
    },
  });
  const damaged = "the model is damaged: it does not unpack to the size that it states";
  try {
    await new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip")).pipeTo(sink);
  } catch (cause) {
    throw new Error(damaged, { cause });
  }
  if (filled !== size) throw new Error(damaged);
}
