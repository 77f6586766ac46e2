import type { Ledger } from "./ledger.js";

/** Which of a scheme's models answer. */
export type Mode = "sparse" | "transformer" | "fused";

type Values = {
  /** The model last chosen, and its scheme. */
  offer: string;
  scheme: string;
  language: string;
  /** The id of the one that was open last. */
  issue: string;
  /** Whether documents' text and the user's own models are stored. */
  remember: boolean;
  /** The names that no saved model may hold, as the user typed them. */
  "left-out": string;
} & Record<`mode:${string}`, Mode> & // By offer, since choosing a transformer also agrees to its download.
  Record<`always-assign:${string}`, boolean>; // By scheme.

export class Settings {
  readonly #ledger: Ledger;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  get<Key extends keyof Values>(key: Key): Values[Key] | undefined {
    return this.#ledger.get("setting", key) as Values[Key] | undefined;
  }

  set<Key extends keyof Values>(key: Key, value: Values[Key]): void {
    if (this.get(key) !== value) this.#ledger.commit([{ kind: "setting", id: key, value }]);
  }
}
