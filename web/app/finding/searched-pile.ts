import { computed, signal } from "@preact/signals";
import { find, type Finder, type Source, type Topic } from "pandect";
import type { Offer } from "../models/catalogue.js";
import type { Surroundings } from "../models/open-model.js";
import { isSameSource, sourcesOf } from "./sources.js";

/** A finder, and what it has been given so far. */
interface Running {
  finder: Finder;
  sources: ReadonlyMap<string, Source>;
  model?: { offer: Offer; kinds: Topic[] };
}

/** Keeps one finder up to date with the list. It starts at the first question, and answers one at a time. */
export class SearchedPile {
  readonly sources = computed(() => {
    const { documents } = this.#around.workspace;
    return sourcesOf(documents.listed().values(), documents.texts());
  });
  /** Whoever has had a failure asks again when this changes. */
  readonly attempts = signal(0);
  readonly #around: Surroundings;
  #running?: Running;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(around: Surroundings) {
    this.#around = around;
    around.ended.addEventListener("abort", () => this.#running?.finder.close());
  }

  /** `signal` calls off a question whose turn has not come. */
  ask<Result>(
    use: (finder: Finder) => Promise<Result>,
    { model, signal }: { model?: Offer; signal?: AbortSignal } = {},
  ) {
    return this.#inTurn(async (running) => {
      signal?.throwIfAborted();
      await this.#catchUp(running);
      if (model) await this.#useModel(running, model);
      return use(running.finder);
    });
  }

  kindsOf(model: Offer): Promise<Topic[]> {
    return this.#inTurn((running) => this.#useModel(running, model));
  }

  /** With a new worker, since the last may have crashed. */
  retry(): void {
    this.#running?.finder.close();
    this.#running = undefined;
    this.attempts.value++;
  }

  #inTurn<Result>(work: (running: Running) => Promise<Result>): Promise<Result> {
    const { offline, ended } = this.#around;
    const turn = this.#turn.then(async () => {
      await offline.codeAtHand;
      return work((this.#running ??= { finder: await find({ signal: ended }), sources: new Map() }));
    });
    this.#turn = turn.catch(() => undefined);
    return turn;
  }

  async #catchUp(running: Running): Promise<void> {
    const [{ finder, sources: earlier }, sources] = [running, this.sources.peek()];
    if (sources === earlier) return;
    await finder.remove([...earlier.keys()].filter((key) => !sources.has(key)));
    await finder.add([...sources.values()].filter((source) => !isSameSource(source, earlier.get(source.key))));
    running.sources = sources;
  }

  async #useModel(running: Running, offer: Offer): Promise<Topic[]> {
    const { entry, own } = offer;
    const { offline, ended } = this.#around;
    const last = running.model;
    if (last?.offer.key === offer.key && last.offer.own === own) return last.kinds;
    const file = entry ? await offline.files.model(entry, { signal: ended }) : own?.file;
    const kinds = file ? await running.finder.useModel(file) : [];
    running.model = { offer, kinds };
    return kinds;
  }
}
