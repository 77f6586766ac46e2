import createCore, { type Buffer, type Core, type Model } from "#core";
import type { ModelInfo, Prediction } from "./types.js";

/** One instance of the WebAssembly core, holding one model. Its memory goes when it does. */
export class Engine {
  #core?: Core;
  #model?: Model;
  #crash?: Error;

  /** Returns the size of the largest model that the core accepts. */
  async start(wasm: Uint8Array): Promise<number> {
    // The core is handed its bytes, so it has no file to locate.
    this.#core = await createCore({ wasmBinary: wasm, locateFile: () => "" });
    return this.#core.modelByteLimit;
  }

  async open(file: Uint8Array<ArrayBuffer>): Promise<ModelInfo> {
    const size = this.#withCopy(file, (core, buffer) => core.unpackedSize(buffer));
    const unpacked = this.#call((core) => new core.Buffer(size));
    try {
      await inflateInto(unpacked, size, file);
      const model = this.#call((core) => new core.Model(unpacked));
      this.#model = model;
      return JSON.parse(this.#call(() => model.info())) as ModelInfo;
    } finally {
      unpacked.delete();
    }
  }

  classify(text: string, top: number, language: string, explain: boolean): Prediction {
    const model = this.#model;
    if (!model) throw new Error("no model is open");
    // UTF-8 is never shorter than the string, so a huge text is refused before it is encoded.
    this.#call((core) => {
      core.checkDocumentSize(text.length);
    });
    const utf8 = new TextEncoder().encode(text);
    return JSON.parse(
      this.#withCopy(utf8, (_, buffer) => model.classify(buffer, top, language, explain)),
    ) as Prediction;
  }

  #withCopy<Result>(bytes: Uint8Array, use: (core: Core, buffer: Buffer) => Result): Result {
    return this.#call((core) => {
      const buffer = new core.Buffer(bytes.length);
      try {
        buffer.view().set(bytes);
        return use(core, buffer);
      } finally {
        buffer.delete();
      }
    });
  }

  /** Every call into the core passes through here, so that what C++ throws arrives as an Error. */
  #call<Result>(use: (core: Core) => Result): Result {
    const core = this.#core;
    if (!core) throw new Error("the core has not started");
    if (this.#crash) throw this.#crash;
    const stack = core.stackSave();
    try {
      return use(core);
    } catch (thrown) {
      if (thrown instanceof WebAssembly.RuntimeError) {
        // A trap runs no destructors, so the core's memory can no longer be trusted.
        this.#crash = new Error(`the classifier crashed (${thrown.message}); load the model again`);
        throw this.#crash;
      }
      // An exception that leaves WebAssembly does not give back the stack that its frames took.
      core.stackRestore(stack);
      throw thrown instanceof Error ? thrown : errorOf(core, thrown);
    }
  }
}

function errorOf(core: Core, exception: unknown): Error {
  const [type, message] = core.getExceptionMessage(exception);
  core.decrementExceptionRefcount(exception);
  return new Error(type === "std::bad_alloc" ? "there is not enough memory" : (message ?? type));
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
