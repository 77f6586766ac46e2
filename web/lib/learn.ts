import { queryOf } from "./classifier.js";
import { wholeNumber } from "./options.js";
import { areStrings, batchesOf, giveScheme, giveTexts, isString } from "./trainer-host.js";
import { reporting, startTrainer, withTrainer, type TrainerHost } from "./trainer-host.js";
import type { Group, Learner, LearnOptions, ShareRight, Sorted } from "./types.js";

/** Starts a learner, in a worker of its own that lasts until it is closed. */
export function learn(options: LearnOptions): Promise<Learner> {
  return startTrainer(
    options.signal,
    async (host) => {
      await giveScheme(host, options, true);
      await host.call((trainer) => trainer.startLearner());
      return learnerOn(host);
    },
    options.workers,
  );
}

function learnerOn(host: TrainerHost): Learner {
  return {
    async add(documents) {
      if (!documents.every(({ key, text }) => isString(key) && isString(text))) {
        throw new TypeError("each document needs a key and a text, both strings");
      }
      for (const batch of batchesOf(documents, ({ text }) => text)) await host.call((own) => own.addToPile(batch));
    },
    remove: (keys) => host.call((trainer) => trainer.remove(keys)),
    async teach(verdicts) {
      if (!verdicts.every(({ key, labels }) => isString(key) && areStrings(labels))) {
        throw new TypeError("each verdict needs a key, and labels as an array of strings");
      }
      await host.call((trainer) => trainer.teach(verdicts));
    },
    forget: (keys) => host.call((trainer) => trainer.forget(keys)),
    async sort({ top = 1, alwaysAssign, onProgress } = {}) {
      const query = queryOf({ top, alwaysAssign });
      const json = await reporting({ onProgress }, (report) => host.call((trainer) => trainer.sort(query, report)));
      return JSON.parse(json) as Sorted[];
    },
    propose: async (count = 1) => host.call((trainer) => trainer.propose(wholeNumber("count", count))),
    async classify(text, options = {}) {
      if (!isString(text)) throw new TypeError("the text must be a string");
      return host.call((trainer) =>
        trainer.classify(text, queryOf({ ...options, passages: false }), options.language ?? ""),
      );
    },
    model({ title = "", schemeId = "", excludeWords = [], onProgress } = {}) {
      const settings = { method: "auto", options: {}, title, schemeId, excludeWords };
      return reporting({ onProgress }, (report) => host.call((trainer) => trainer.train(settings, report)));
    },
    close() {
      host.stop(new Error("the learner is closed"));
    },
  };
}

/** Groups of like texts, largest first, for a user who has no list of categories. */
export function suggestGroups(
  texts: readonly string[],
  { count = 0, signal }: { count?: number; signal?: AbortSignal } = {},
): Promise<Group[]> {
  return withTrainer(signal, async (host) => {
    await giveTexts(host, texts);
    return host.call((trainer) => trainer.groups(wholeNumber("count", count)));
  });
}

/** The share of the unchecked documents that are right, from a check of ones that were drawn at random. */
export async function shareRight(counts: { right: number; checked: number; unchecked: number }): Promise<ShareRight> {
  const of = (name: keyof typeof counts) => wholeNumber(name, counts[name]);
  const [right, checked, unchecked] = [of("right"), of("checked"), of("unchecked")];
  return withTrainer(undefined, (host) => host.call((trainer) => trainer.shareRight(right, checked, unchecked)));
}
