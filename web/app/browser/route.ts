import { computed, signal } from "@preact/signals";

const screens = [
  "start",
  "paste",
  "documents",
  "review",
  "categories",
  "examples",
  "find",
  "clauses",
  "model",
  "privacy",
] as const;
export type Screen = (typeof screens)[number];

/** What is shown. It is in the address, so that Back and a reload work. History outlasts the page, so no name is. */
export class Route {
  readonly #address = signal(location.hash.slice(1));
  readonly screen = computed(() => screens.find((name) => name === this.#address.value.split("/")[0]) ?? "start");
  /** Which thing the screen shows. */
  readonly subject = computed(() => this.#address.value.split("/")[1]);

  constructor(ended: AbortSignal) {
    addEventListener("hashchange", () => (this.#address.value = location.hash.slice(1)), { signal: ended });
  }

  go(screen: Screen, subject?: string): void {
    location.hash = this.#address.value = subject ? `${screen}/${subject}` : screen;
  }

  /** Slow work asks this before it shows its result, so as not to pull back a user who has gone elsewhere. */
  watchStay(): () => boolean {
    const { hash } = location;
    return () => location.hash === hash;
  }
}
