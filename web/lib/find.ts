import { transfer } from "comlink";
import type { Finder, Issue, Source } from "./find-types.js";
import { wholeNumber } from "./options.js";
import { areStrings, batchesOf, giveModel, giveVectors, isString, reporting } from "./trainer-host.js";
import { startTrainer, withTrainer, type TrainerHost } from "./trainer-host.js";

/** Starts a finder, in a worker of its own that lasts until it is closed. */
export function find({ signal }: { signal?: AbortSignal } = {}): Promise<Finder> {
  return startTrainer(signal, (host) => Promise.resolve(finderOn(host)));
}

function completed(source: Source): Required<Source> {
  const { key, name = "", text = "", pages = [], sha256 = "", error = "", warnings = [], copies = [] } = source;
  if (![key, name, text, sha256, error].every(isString) || !areStrings(warnings) || !areStrings(copies)) {
    throw new TypeError("each document needs a key, and that and its text must be strings");
  }
  return {
    key,
    name,
    text,
    pages: pages.map((start) => wholeNumber("a page's start", start)),
    sha256,
    error,
    warnings,
    copies,
  };
}

/** Half a surrogate pair is no JSON to the core. */
const jsonOf = (issue: Issue) =>
  JSON.stringify({ ...issue, query: issue.query?.toWellFormed(), example: issue.example?.toWellFormed() });

/** The samples list every document, and ranking has no use for them. */
const leadsOf = (issue: Issue) => jsonOf({ ...issue, samples: [] });

function finderOn(host: TrainerHost): Finder {
  const ask = async <Result>(use: Parameters<typeof host.call<string>>[0]) =>
    JSON.parse(await host.call(use)) as Result;
  // A plain search does not wait for the vectors.
  let vectors: Promise<void> | undefined;
  const withVectors = () =>
    (vectors ??= giveVectors((file) => host.call((own) => own.findByVectors(transfer(file, [file.buffer])))).catch(
      (error: unknown) => {
        vectors = undefined;
        throw error;
      },
    ));
  return {
    async add(sources) {
      // Posted together, so that a question asked meanwhile comes after them all.
      const batches = [...batchesOf(sources.map(completed), ({ text }) => text)];
      await Promise.all(batches.map((batch) => host.call((own) => own.addSources(batch))));
    },
    remove: (keys) => host.call((own) => own.removeSources(keys)),
    useModel: (model) =>
      giveModel(host, model, undefined, (file) => ask((own) => own.findByModel(transfer(file, [file.buffer])))),
    async next(issue, { count = 1, within = "", onProgress } = {}) {
      const [json, most] = [leadsOf(issue), wholeNumber("count", Math.min(count, 2 ** 30))];
      await withVectors();
      return reporting({ onProgress }, (report) => ask((own) => own.nextPassages(json, most, within, report)));
    },
    async hasLead(issue) {
      await withVectors();
      return host.call((own) => own.hasLead(leadsOf(issue)));
    },
    passages: (key) => ask((own) => own.passages(key)),
    search: (query, { places = 20 } = {}) => ask((own) => own.search(query, wholeNumber("places", places))),
    standing: (issue) => ask((own) => own.standing(jsonOf(issue))),
    async plan(issue, aim) {
      const [[name, value] = ["", 0], ...others] = Object.entries(aim);
      if (!["recall", "missed", "size"].includes(name) || others.length > 0)
        throw new TypeError("give one of recall, missed and size");
      return ask((own) => own.plan(jsonOf(issue), name, wholeNumber(name, value)));
    },
    draw: (issue, { size, seed = "" }) => ask((own) => own.draw(jsonOf(issue), wholeNumber("size", size), seed)),
    // Sweden writes dates as ISO 8601 does, and this gives the local day.
    report: (issue) => host.call((own) => own.report(jsonOf(issue), new Date().toLocaleDateString("sv"))),
    close() {
      host.stop(new Error("the finder is closed"));
    },
  };
}

/** With 95% confidence, the most relevant documents outside a random sample in which `relevant` were. */
export async function missedAtMost(counts: { population: number; sampled: number; relevant: number }): Promise<number> {
  const of = (name: keyof typeof counts) => wholeNumber(name, counts[name]);
  const [population, sampled, relevant] = [of("population"), of("sampled"), of("relevant")];
  return withTrainer(undefined, (host) => host.call((own) => own.missedAtMost(population, sampled, relevant)));
}
