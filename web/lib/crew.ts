import type { Engine } from "./engine.js";
import script from "./engine.worker.js?script";
import { Host, type Hosted } from "./host.js";

interface Member {
  host: Host<Engine>;
  /** Unanswered calls. One that is still opening the model has Infinity. */
  load: number;
}

/** Opening a model again costs time and memory, so calls must first have waited their turn for this long. */
const patienceMilliseconds = 1000;

/** A classifier's own engine, and further workers that join it while a large batch lasts. */
export class Crew {
  readonly #own: Member;
  readonly #most: number;
  readonly #open: (host: Host<Engine>) => Promise<void>;
  #helpers: Member[] = [];
  #hired = 0;
  #busySince = 0;
  #parting?: ReturnType<typeof setTimeout>;

  /** `open` gives a new engine the same model, with no request. */
  constructor(host: Host<Engine>, most: number, open: (host: Host<Engine>) => Promise<void>) {
    this.#own = { host, load: 0 };
    this.#most = most;
    this.#open = open;
  }

  async call<Result>(use: (engine: Hosted<Engine>) => Result | Promise<Result>): Promise<Result> {
    const member = this.#helpers.reduce((idlest, one) => (one.load < idlest.load ? one : idlest), this.#own);
    if (this.#isIdle()) this.#busySince = performance.now();
    if (member.load > 0 && performance.now() - this.#busySince > patienceMilliseconds) this.#hire();
    clearTimeout(this.#parting);
    member.load++;
    try {
      return await member.host.call(use);
    } catch (error) {
      if (member === this.#own) throw error;
      this.#dismiss(member);
      return await this.#own.host.call(use);
    } finally {
      member.load--;
      if (this.#hired > 0 && this.#isIdle()) this.#parting = setTimeout(this.dismissAll, patienceMilliseconds);
    }
  }

  readonly dismissAll = (): void => {
    clearTimeout(this.#parting);
    for (const helper of this.#helpers) this.#dismiss(helper);
    this.#hired = 0;
  };

  #isIdle(): boolean {
    return [this.#own, ...this.#helpers].every(({ load }) => load === 0 || load === Infinity);
  }

  /** One that fails is not replaced until the batch is over. */
  #hire(): void {
    if (this.#hired + 1 >= this.#most) return;
    this.#hired++;
    this.#busySince = performance.now();
    const helper = { host: Host.inWorker<Engine>({ script, role: "classifier" }), load: Infinity };
    this.#helpers.push(helper);
    this.#open(helper.host).then(
      () => (helper.load = 0),
      () => {
        this.#dismiss(helper);
      },
    );
  }

  #dismiss(helper: Member): void {
    helper.host.stop();
    this.#helpers = this.#helpers.filter((one) => one !== helper);
  }
}
