import { computed, signal } from "@preact/signals";
import type { Classifier, ClassifyOptions, Device, Prediction } from "pandect";
import { alwaysAssigns } from "../schemes/assigning.js";
import { classifier, scheme } from "../schemes/schemes.js";
import { companion, giveUpCompanion } from "./companion.js";
import { chosenModes, type Mode } from "./modes.js";

/** The open transformer, whether it is the scheme's own model or stands beside it. */
export const transformer = computed(() => {
  if (companion.value.status === "ready") return companion.value.classifier;
  return classifier.value?.info.neural ? classifier.value : undefined;
});

/** What the page calls that model, which may be another kind of neural network. */
export const networkNoun = computed(() => (transformer.value?.info.neural?.reads ? "network" : "transformer"));

/** Which models answer now. It is the user's choice once the transformer is there. */
export const mode = computed((): Mode => {
  if (scheme.value?.isTransformer) return "transformer";
  return (transformer.value && chosenModes.value.get(scheme.value?.key ?? "")) ?? "sparse";
});

export const device = signal<Device>();

function noteDevice(): void {
  device.value = transformer.peek()?.device;
}

transformer.subscribe(noteDevice);

export interface Answerer {
  mode: Mode;
  alwaysAssigns: boolean;
  classify(text: string, options?: ClassifyOptions): Promise<Prediction>;
}

/** What the page classifies with. Whoever finds that it has changed during a call asks the new one. */
export const answerer = computed((): Answerer | undefined => {
  const [own, current] = [classifier.value, mode.value];
  if (!own) return undefined;
  const neural = current === "sparse" ? undefined : transformer.value;
  const chosen = { alwaysAssign: alwaysAssigns.value, alone: current === "transformer" };
  return {
    mode: current,
    alwaysAssigns: chosen.alwaysAssign,
    classify(text, asked) {
      const options = { ...asked, ...chosen };
      return neural ? askTransformer(neural, own, text, options) : own.classify(text, options);
    },
  };
});

async function askTransformer(neural: Classifier, own: Classifier, text: string, options: ClassifyOptions) {
  try {
    return await neural.classify(text, options);
  } catch (error) {
    if (neural !== own) {
      // If the sparse model refuses the text too, the fault is the text's.
      await own.classify(text);
      if (neural === transformer.peek()) giveUpCompanion(error);
    }
    throw error;
  } finally {
    // The call may have moved the transformer off a device that failed.
    noteDevice();
  }
}
