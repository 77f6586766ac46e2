import { areStrings, batchesOf, giveScheme, giveTexts, isString, reporting, withTrainer } from "./trainer-host.js";
import type { Method, Trained, TrainingDocument, TrainOptions } from "./types.js";

/** Trains as `pandect train` does, in a worker of its own that ends with the call. */
export async function train(documents: readonly TrainingDocument[], choices: TrainOptions = {}): Promise<Trained> {
  const { method = "auto", options = {}, title = "", schemeId = "", excludeWords = [], unlabelled = [] } = choices;
  checkDocuments(documents);
  return withTrainer(
    choices.signal,
    async (host) => {
      await giveScheme(host, choices, method.toLowerCase() === "auto");
      for (const batch of batchesOf(documents, ({ text }) => text)) {
        await host.call((trainer) => trainer.add(batch.map(({ text, labels }) => ({ text, labels }))));
      }
      await giveTexts(host, unlabelled);
      const settings = { method, options, title, schemeId, excludeWords };
      return reporting(choices, (report) => host.call((trainer) => trainer.train(settings, report)));
    },
    choices.workers,
  );
}

/** The methods that `train` offers, each with its options. */
export function methods(): Promise<Method[]> {
  return withTrainer(undefined, (host) => host.call((trainer) => trainer.methods()));
}

function checkDocuments(documents: unknown): void {
  if (!Array.isArray(documents)) throw new TypeError("the documents must be an array");
  for (const [index, document] of (documents as (Partial<TrainingDocument> | null)[]).entries()) {
    if (isString(document?.text) && areStrings(document.labels)) continue;
    throw new TypeError(`document ${index + 1}: text must be a string, and labels an array of strings`);
  }
}
