/** Items that are worked on one at a time, in the order added. */
export class Queue<Item> {
  readonly #waiting = new Set<Item>();
  readonly #work: (item: Item) => Promise<void>;
  readonly #mayWork: () => boolean;
  #working = false;

  constructor(work: (item: Item) => Promise<void>, mayWork: () => boolean) {
    this.#work = work;
    this.#mayWork = mayWork;
  }

  /** Also takes up any items that were left when work had to stop. */
  add(items: Item[]): void {
    for (const item of items) this.#waiting.add(item);
    if (!this.#working) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.#working = true;
    // Whoever added the items may be in the middle of a change.
    await Promise.resolve();
    // A set's iterator also reaches what is added on the way.
    for (const item of this.#waiting) {
      if (!this.#mayWork()) break;
      this.#waiting.delete(item);
      await this.#work(item);
    }
    this.#working = false;
  }
}
