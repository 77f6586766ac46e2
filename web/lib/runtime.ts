import type { Buffer, CreateModule, EmscriptenModule } from "#wasm";
import { respelled } from "./options.js";

/** One instance of a WebAssembly module, and the only way into it. Its memory goes when it does. */
export class Runtime<Module extends EmscriptenModule> {
  readonly #module: Module;
  readonly #crashMessage: (cause: string) => string;
  #crash?: Error;

  static async start<Module extends EmscriptenModule>(
    create: CreateModule<Module>,
    wasm: Uint8Array,
    crashMessage: (cause: string) => string,
  ): Promise<Runtime<Module>> {
    // The module is handed its bytes, so it has no file to locate.
    return new Runtime(await create({ wasmBinary: wasm, locateFile: () => "" }), crashMessage);
  }

  private constructor(module: Module, crashMessage: (cause: string) => string) {
    this.#module = module;
    this.#crashMessage = crashMessage;
  }

  /** What C++ throws arrives as an Error. */
  call<Result>(use: (module: Module) => Result): Result {
    if (this.#crash) throw this.#crash;
    const stack = this.#module.stackSave();
    try {
      return use(this.#module);
    } catch (thrown) {
      throw this.#recover(thrown, stack);
    }
  }

  /** The same for a call that may be suspended. Nothing else may enter the module meanwhile. */
  async callAndWait(use: (module: Module) => unknown): Promise<void> {
    const stack = this.call((module) => module.stackSave());
    try {
      await use(this.#module);
    } catch (thrown) {
      throw this.#recover(thrown, stack);
    }
  }

  /** Calls `use` with a copy of `bytes` in the module's memory. */
  withCopy<Result>(bytes: Uint8Array, use: (module: Module, buffer: Buffer) => Result): Result {
    return this.call((module) => {
      const buffer = new module.Buffer(bytes.length);
      try {
        buffer.view().set(bytes);
        return use(module, buffer);
      } finally {
        buffer.delete();
      }
    });
  }

  #recover(thrown: unknown, stack: number): Error {
    // A trap runs no destructors, so the module's memory can no longer be trusted.
    if (thrown instanceof WebAssembly.RuntimeError)
      return (this.#crash = new Error(this.#crashMessage(thrown.message)));
    // An exception that leaves WebAssembly does not give back the stack that its frames took.
    this.#module.stackRestore(stack);
    return thrown instanceof Error ? thrown : this.#errorOf(thrown);
  }

  #errorOf(exception: unknown): Error {
    const [type, message] = this.#module.getExceptionMessage(exception);
    this.#module.decrementExceptionRefcount(exception);
    return new Error(message === "std::bad_alloc" ? "there is not enough memory" : respelled(message ?? type));
  }
}
