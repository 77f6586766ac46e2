import { learn, type Learner, type LearnOptions } from "pandect";

/** A learner, and what it has been told so far. */
export class Pupil {
  readonly learner: Promise<Learner>;
  readonly #life = new AbortController();
  #texts: ReadonlyMap<string, string> = new Map();
  #verdicts: ReadonlyMap<string, string[]> = new Map();

  constructor(start: LearnOptions, ready: Promise<unknown>) {
    this.learner = ready.then(() => learn({ ...start, signal: this.#life.signal }));
    // Whoever awaits it hears of a failure.
    this.learner.catch(() => undefined);
  }

  get size(): number {
    return this.#texts.size;
  }

  get verdicts(): ReadonlyMap<string, string[]> {
    return this.#verdicts;
  }

  close(): void {
    this.#life.abort();
    this.learner
      .then((learner) => {
        learner.close();
      })
      .catch(() => undefined);
  }

  /** Returns whether the pile has changed. */
  async read(texts: ReadonlyMap<string, string>): Promise<boolean> {
    const gone = [...this.#texts.keys()].filter((key) => !texts.has(key));
    const fresh = [...texts].filter(([key, text]) => this.#texts.get(key) !== text);
    if (gone.length + fresh.length === 0) return false;
    this.#texts = new Map(texts);
    this.#verdicts = new Map([...this.#verdicts].filter(([key]) => texts.has(key)));
    const learner = await this.learner;
    await learner.remove(gone);
    await learner.add(fresh.map(([key, text]) => ({ key, text })));
    return true;
  }

  /** Returns whether the verdicts have changed. */
  async hear(all: ReadonlyMap<string, string[]>): Promise<boolean> {
    const verdicts = new Map([...all].filter(([key]) => this.#texts.has(key)));
    const gone = [...this.#verdicts.keys()].filter((key) => !verdicts.has(key));
    const fresh = [...verdicts].filter(
      ([key, labels]) => JSON.stringify(this.#verdicts.get(key)) !== JSON.stringify(labels),
    );
    this.#verdicts = verdicts;
    if (gone.length + fresh.length === 0) return false;
    const learner = await this.learner;
    await Promise.all([learner.forget(gone), learner.teach(fresh.map(([key, labels]) => ({ key, labels })))]);
    return true;
  }
}
