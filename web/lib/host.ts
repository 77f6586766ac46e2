import { wrap } from "comlink";
import type { Engine } from "./engine.js";
// Inlined, the worker starts from a blob: URL, and so is bound by the page's Content Security Policy.
import EngineWorker from "./worker.js?worker&inline";

/** The engine's methods, which answer later when it lives in a worker. */
type HostedEngine = {
  [Name in keyof Engine]: (
    ...args: Parameters<Engine[Name]>
  ) => ReturnType<Engine[Name]> | Promise<Awaited<ReturnType<Engine[Name]>>>;
};

/** Where an engine runs. Once it stops, every pending and later call is rejected, so none waits for ever. */
export class Host {
  #state: { engine: HostedEngine; worker?: Worker } | { stopped: Error };
  readonly #pending = new Set<(reason: Error) => void>();

  /** A window gets a worker, to stay responsive. A worker or Node runs the core on its own thread. */
  static async create(): Promise<Host> {
    if (typeof document === "undefined") return new Host(new (await import("./engine.js")).Engine());
    const worker = new EngineWorker({ name: "pandect" });
    return new Host(wrap<Engine>(worker), worker);
  }

  private constructor(engine: HostedEngine, worker?: Worker) {
    this.#state = { engine, worker };
    worker?.addEventListener("error", (event) => {
      const cause = event.message || "it could not start; the page's policy must allow worker-src blob:";
      this.stop(new Error(`the classifier's worker crashed (${cause})`));
    });
  }

  async call<Result>(use: (engine: HostedEngine) => Result | Promise<Result>): Promise<Result> {
    if ("stopped" in this.#state) throw this.#state.stopped;
    const answer = Promise.resolve(use(this.#state.engine));
    return new Promise((resolve, reject) => {
      this.#pending.add(reject);
      void answer.then(resolve, reject).finally(() => this.#pending.delete(reject));
    });
  }

  stop(reason: Error): void {
    if ("stopped" in this.#state) return;
    this.#state.worker?.terminate();
    this.#state = { stopped: reason };
    for (const reject of this.#pending) reject(reason);
    this.#pending.clear();
  }
}
