import { batch, computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import type { Place } from "pandect";
import { messageOf } from "../../ui/format.js";
import type { SearchedPile } from "./searched-pile.js";

/** The documents that hold what the user is typing. */
export class TextSearch {
  /** Their first places, by content. Nothing while no word is typed. */
  readonly matches = signal<ReadonlyMap<string, Place[]>>();
  readonly isBusy = signal(false);
  readonly failure = signal("");
  /** How many files could not be searched, or only in part. */
  readonly unsearched = signal(0);
  readonly stop: () => void;
  readonly #pile: SearchedPile;

  constructor(pile: SearchedPile, typed: ReadonlySignal<string>) {
    this.#pile = pile;
    const query = computed(() => (/[\p{L}\p{N}]/u.test(typed.value) ? typed.value : ""));
    this.stop = effect(() => {
      const outdated = new AbortController();
      this.isBusy.value = query.value !== "";
      for (const basis of query.value ? [pile.sources, pile.attempts] : []) basis.valueOf();
      if (query.value) void this.#search(query.value, outdated.signal);
      else this.#show(undefined, "");
      return outdated.abort.bind(outdated, undefined);
    });
  }

  retry(): void {
    this.#pile.retry();
  }

  async #search(query: string, signal: AbortSignal): Promise<void> {
    try {
      const [found, { uncovered }] = await this.#pile.ask(
        (finder) => Promise.all([finder.search(query), finder.standing({})]),
        { signal },
      );
      if (signal.aborted) return;
      this.unsearched.value = uncovered.length;
      this.#show(new Map(found.map(({ key, places }) => [key, places])), "");
    } catch (error) {
      if (!signal.aborted) this.#show(undefined, messageOf(error));
    }
  }

  #show(matches: Map<string, Place[]> | undefined, failure: string): void {
    batch(() => {
      [this.matches.value, this.failure.value, this.isBusy.value] = [matches, failure, false];
    });
  }
}
