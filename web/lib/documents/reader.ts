import { Host, type Hosted } from "../host.js";

/** Long enough to span the gaps in a batch. The worker's memory, with what it has read, goes when it ends. */
const idleMilliseconds = 10_000;

export type Use<Service, Result> = (service: Hosted<Service>, stop: (reason: Error) => void) => Promise<Result>;

/** A worker that is loaded when first needed. It takes one file at a time, so a crash or a cancel costs only that one. */
export class Reader<Service> {
  readonly #role: string;
  readonly #loadScript: () => Promise<{ default: string }>;
  #host?: Host<Service>;
  #queue: Promise<unknown> = Promise.resolve();
  #idle?: ReturnType<typeof setTimeout>;

  constructor(role: string, loadScript: () => Promise<{ default: string }>) {
    this.#role = role;
    this.#loadScript = loadScript;
  }

  /** `use` may end the worker with `stop`, and the call then rejects with that error. */
  run<Result>(signal: AbortSignal | undefined, use: Use<Service, Result>): Promise<Result> {
    signal?.throwIfAborted();
    const turn = this.#queue.then(() => this.#takeTurn(signal, use));
    this.#queue = turn.then(ignore, ignore);
    // A cancelled file does not wait for those ahead of it.
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", reject);
      void turn.then(resolve, reject).finally(() => signal?.removeEventListener("abort", reject));
    });
  }

  async #takeTurn<Result>(signal: AbortSignal | undefined, use: Use<Service, Result>) {
    signal?.throwIfAborted();
    clearTimeout(this.#idle);
    const host = (this.#host ??= await this.#start());
    try {
      return await host.until(signal, () => host.call((service) => use(service, host.stop.bind(host))));
    } catch (error) {
      // A parser that gave up may be in any state, or still be holding a huge file.
      this.#stop();
      throw error;
    } finally {
      this.#idle = setTimeout(this.#stop, idleMilliseconds);
      if (typeof this.#idle === "object") this.#idle.unref();
    }
  }

  async #start(): Promise<Host<Service>> {
    const loaded = await this.#loadScript().catch((cause: unknown) => {
      throw new Error(`the ${this.#role} could not be loaded; check the connection and reload`, { cause });
    });
    return Host.inWorker({ script: loaded.default, role: this.#role });
  }

  readonly #stop = () => {
    this.#host?.stop();
    this.#host = undefined;
  };
}

function ignore() {
  return undefined;
}
