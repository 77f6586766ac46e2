import { computed, signal } from "@preact/signals";
import type { Classifier, ClassifyOptions, Device, Prediction } from "pandect";
import type { Mode, Settings } from "../workspace/settings.js";
import type { Companion } from "./companion.js";
import type { OpenModel } from "./open-model.js";

/** How many topics the page lists for a document, unless more are assigned. */
export const topicsShown = 10;

export interface Answer {
  /** The name of the model that gave it. */
  model: string;
  prediction?: Pick<Prediction, "labels" | "reason" | "passages" | "need" | "language">;
  failure?: string;
  /** Another of the scheme's models gave it, and it stands in until the chosen one has answered. */
  isInterim?: boolean;
}

/** The package's own words would name one of its options. */
export function reasonOf({ reason, need }: Pick<Prediction, "reason" | "need">): string | undefined {
  return reason && need
    ? "it seems to be in another language, which the model cannot read without the lexicon"
    : reason;
}

export interface Answerer {
  /** Tells the model, or the two that are fused, from any other. Reviews and exports quote it. */
  name: string;
  classify(text: string, options?: ClassifyOptions): Promise<Prediction>;
}

const nameOf = ({ info }: Classifier, title = info.title) =>
  `${title || "Transformer"} (${info.method} ${info.fingerprint.slice(-8)})`;

/** Chooses which of the open models answers. */
export class Answering {
  /** The open transformer, whether it is the scheme's own model or stands beside it. */
  readonly transformer = computed(() => {
    const [companion, own] = [this.#companion.state.value, this.#model.classifier.value];
    if (companion.status === "ready") return companion.classifier;
    return own?.info.neural ? own : undefined;
  });
  /** What the page calls that model, which may be another kind of neural network. */
  readonly networkNoun = computed(() => (this.transformer.value?.info.neural?.reads ? "network" : "transformer"));
  /** It is the user's choice once the transformer is there. */
  readonly mode = computed((): Mode => {
    if (this.#model.offer.value?.isTransformer) return "transformer";
    return this.transformer.value ? this.#companion.chosenMode : "sparse";
  });
  /** Whether the user has said that every document has one of the scheme's topics. */
  readonly alwaysAssigns = computed(
    () => this.#settings.get(`always-assign:${this.#model.scheme.value ?? ""}`) ?? false,
  );
  readonly device = signal<Device>();

  /** What the page classifies with. Whoever finds that it has changed during a call asks the new one. */
  readonly answerer = computed((): Answerer | undefined => {
    const [own, mode] = [this.#model.classifier.value, this.mode.value];
    if (!own) return undefined;
    const neural = mode === "sparse" ? undefined : this.transformer.value;
    const ownName = nameOf(own, this.#model.offer.value?.title);
    const names = !neural || neural === own ? [ownName] : [...(mode === "fused" ? [ownName] : []), nameOf(neural)];
    const chosen = { top: topicsShown, alwaysAssign: this.alwaysAssigns.value, alone: mode === "transformer" };
    return {
      name: names.join(" with "),
      classify: (text, asked) => {
        const options = { ...asked, ...chosen };
        return neural ? this.#askTransformer(neural, own, text, options) : own.classify(text, options);
      },
    };
  });

  readonly #model: OpenModel;
  readonly #companion: Companion;
  readonly #settings: Settings;

  constructor(model: OpenModel, companion: Companion, settings: Settings) {
    this.#model = model;
    this.#companion = companion;
    this.#settings = settings;
    this.transformer.subscribe(this.#noteDevice);
  }

  chooseAlwaysAssign(wish: boolean): void {
    this.#settings.set(`always-assign:${this.#model.scheme.value ?? ""}`, wish);
  }

  readonly #noteDevice = (): void => {
    this.device.value = this.transformer.peek()?.device;
  };

  async #askTransformer(neural: Classifier, own: Classifier, text: string, options: ClassifyOptions) {
    try {
      return await neural.classify(text, options);
    } catch (error) {
      if (neural !== own) {
        // If the sparse model refuses the text too, the fault is the text's.
        await own.classify(text);
        if (neural === this.transformer.peek()) this.#companion.giveUp(error);
      }
      throw error;
    } finally {
      // The call may have moved the transformer off a device that failed.
      this.#noteDevice();
    }
  }
}
