import { wrap } from "comlink";
import { startThread, type Thread } from "./thread.js";

/** A service's methods, which answer later when it lives in a worker. */
export type Hosted<Service> = {
  [Name in keyof Service]: Service[Name] extends (...args: infer Arguments) => infer Result
    ? (...args: Arguments) => Result | Promise<Awaited<Result>>
    : never;
};

export interface WorkerPlan {
  /** A program that calls `serve`. */
  script: string;
  /** What a message calls it, such as "classifier". */
  role: string;
}

/** Where a service runs. Once it stops, every pending and later call is rejected, so none waits for ever. */
export class Host<Service> {
  #state: { service: Hosted<Service>; thread?: Thread } | { stopped: Error };
  readonly #pending = new Set<(reason: Error) => void>();

  static inPlace<Service>(service: Hosted<Service>): Host<Service> {
    return new Host(service);
  }

  static inWorker<Service>({ script, role }: WorkerPlan): Host<Service> {
    const thread = startThread(script, `pandect ${role}`, (cause) => {
      host.stop(new Error(`the ${role}'s worker crashed (${cause})`));
    });
    const host = new Host<Service>(wrap(thread.endpoint) as Hosted<Service>, thread);
    return host;
  }

  private constructor(service: Hosted<Service>, thread?: Thread) {
    this.#state = { service, thread };
  }

  async call<Result>(use: (service: Hosted<Service>) => Result | Promise<Result>): Promise<Result> {
    if ("stopped" in this.#state) throw this.#state.stopped;
    const { service, thread } = this.#state;
    thread?.setBusy?.(true);
    return new Promise((resolve, reject) => {
      // First, since the worker may stop while `use` is still running.
      this.#pending.add(reject);
      const settle = () => {
        this.#pending.delete(reject);
        thread?.setBusy?.(this.#pending.size > 0);
      };
      (async () => use(service))().finally(settle).then(resolve, reject);
    });
  }

  /** Stops if `signal` aborts before `work` is done, and then rejects with the signal's reason. */
  async until<Result>(signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    const abandon = () => {
      this.stop(new Error("the work was abandoned"));
    };
    signal?.addEventListener("abort", abandon);
    try {
      signal?.throwIfAborted();
      return await work();
    } catch (error) {
      signal?.throwIfAborted();
      throw error;
    } finally {
      signal?.removeEventListener("abort", abandon);
    }
  }

  stop(reason = new Error("the worker has stopped")): void {
    if ("stopped" in this.#state) return;
    this.#state.thread?.terminate();
    this.#state = { stopped: reason };
    for (const reject of this.#pending) reject(reason);
    this.#pending.clear();
  }
}
