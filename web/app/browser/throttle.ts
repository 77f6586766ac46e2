/** Runs something that costs more the longer the list is, and so less often: that keeps it a fixed share of the work. */
export class Throttle {
  readonly #work: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(work: () => void) {
    this.#work = work;
  }

  now(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#work();
  }

  soon(listLength: number): void {
    this.#timer ??= setTimeout(this.now.bind(this), Math.max(200, listLength / 20));
  }
}
