// The workers of one training. They share no memory: each runs all of it but the jobs that base/team.h deals out.
import type { TeamLink, Trainer } from "#wasm/trainer";
import { proxy, transfer } from "comlink";
import { Host } from "./host.js";
import type { TrainerService } from "./trainer.worker.js";

type Bytes = Uint8Array<ArrayBuffer>;

/** Hands in one worker's results, and gives everyone else's by their places. */
export type Exchange = (own: Bytes) => Promise<Bytes[]>;

/** All that it takes to start another trainer with no request. */
export interface TrainerKit {
  script: string;
  wasm: Uint8Array;
  workers: number;
}

export const canSuspend = "promising" in WebAssembly;

abstract class Link implements TeamLink {
  size = 1;
  #brought: Bytes[] = [];
  readonly #module: Trainer;

  constructor(module: Trainer) {
    this.#module = module;
  }

  protected abstract meet(own: Bytes): Promise<Bytes[]>;

  protected waitFor(step: Promise<unknown>): void {
    this.#module.awaited = step;
  }

  exchange(own: Bytes): void {
    this.waitFor(this.meet(own.slice()).then((all) => (this.#brought = all)));
  }

  take(): Bytes[] {
    return this.#brought.splice(0);
  }
}

export class Helper extends Link {
  readonly #exchange: Exchange;

  constructor(module: Trainer, size: number, exchange: Exchange) {
    super(module);
    this.size = size;
    this.#exchange = exchange;
  }

  protected meet(own: Bytes): Promise<Bytes[]> {
    return this.#exchange(transfer(own, [own.buffer]));
  }
}

/** Starts the helpers, and passes results between them. If one fails, all are stopped and the leader goes on alone. */
export class Leader extends Link {
  readonly #kit: TrainerKit;
  #helpers: Host<TrainerService>[] = [];
  #waiting: { place: number; own: Bytes; answer: (all: Bytes[]) => void }[] = [];

  constructor(module: Trainer, kit: TrainerKit) {
    super(module);
    this.#kit = kit;
  }

  enlist(view: Bytes): void {
    const { script, wasm, workers } = this.#kit;
    const order = view.slice();
    this.size = workers;
    const helpers = Array.from({ length: workers - 1 }, () =>
      Host.inWorker<TrainerService>({ script, role: "trainer" }),
    );
    this.#helpers = helpers;
    const giveUp = () => {
      if (this.#helpers === helpers) this.dismiss();
    };
    const briefed = helpers.map(async (helper, index) => {
      const exchange: Exchange = (own) => this.#meet(index + 1, own);
      await helper.call((trainer) => trainer.start({ script: "", wasm, workers: 1 }));
      helper.call((trainer) => trainer.help(order, index + 1, workers, proxy(exchange))).catch(giveUp);
    });
    this.waitFor(Promise.all(briefed).catch(giveUp));
  }

  dismiss(): void {
    this.size = 1;
    for (const helper of this.#helpers) helper.stop();
    this.#helpers = [];
    for (const { place, answer } of this.#waiting.splice(0)) if (place === 0) answer([]);
  }

  protected async meet(own: Bytes): Promise<Bytes[]> {
    const all = await this.#meet(0, own);
    // The helpers' answers are sent in this turn of the event loop, and must not wait for the leader's next jobs.
    await new Promise((resolve) => setTimeout(resolve));
    return all;
  }

  #meet(place: number, own: Bytes): Promise<Bytes[]> {
    return new Promise((answer) => {
      if (this.#waiting.push({ place, own, answer }) < this.size) return;
      const everyone = this.#waiting.splice(0).sort((one, other) => one.place - other.place);
      for (const one of everyone) one.answer(everyone.map((other) => (other === one ? new Uint8Array() : other.own)));
    });
  }
}
