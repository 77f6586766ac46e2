/** Items that are begun in the order added. */
export class Queue<Item> {
  readonly #waiting = new Set<Item>();
  readonly #work: (item: Item) => Promise<void>;
  readonly #mayWork: () => boolean;
  readonly #mostAtOnce: () => number;
  #working = 0;

  constructor(work: (item: Item) => Promise<void>, mayWork: () => boolean, mostAtOnce = () => 1) {
    this.#mostAtOnce = mostAtOnce;
    this.#work = work;
    this.#mayWork = mayWork;
  }

  /** Also takes up any items that were left when work had to stop. */
  add(items: Item[]): void {
    for (const item of items) this.#waiting.add(item);
    while (this.#working < this.#mostAtOnce()) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.#working++;
    // Whoever added the items may be in the middle of a change.
    await Promise.resolve();
    // A set's iterator also reaches what is added on the way.
    for (const item of this.#waiting) {
      if (!this.#mayWork() || this.#working > this.#mostAtOnce()) break;
      this.#waiting.delete(item);
      await this.#work(item);
    }
    this.#working--;
  }
}
