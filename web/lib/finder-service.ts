import type { Finder, Trainer } from "#wasm/trainer";
import type { Source } from "./find-types.js";
import { whole } from "./options.js";
import { paced, type Report } from "./progress.js";
import type { Runtime } from "./runtime.js";
import { unpack } from "./unpack.js";

/** The finder's part of the trainer's worker. Issues come, and answers go, as JSON. */
export function finderService(started: () => Runtime<Trainer>) {
  let finder: Finder | undefined;
  const use = <Result>(work: (finder: Finder) => Result) =>
    started().call((module) => work((finder ??= new module.Finder())));
  return {
    addSources(sources: Required<Source>[]): void {
      use((own) => {
        for (const source of sources) own.add({ ...source, name: whole(source.name), text: whole(source.text) });
      });
    },
    removeSources(keys: readonly string[]): void {
      use((own) => {
        own.remove(keys);
      });
    },
    findByVectors(file: Uint8Array): void {
      started().withCopy(file, (_, buffer) => {
        use((own) => {
          own.useVectors(buffer);
        });
      });
    },
    findByModel: (file: Uint8Array<ArrayBuffer>) =>
      unpack(started(), file, (_, content) => use((own) => own.useModel(content))),
    nextPassages: (issue: string, count: number, within: string, onProgress?: Report) =>
      use((own) => own.next(issue, count, within, paced(onProgress))),
    hasLead: (issue: string) => use((own) => own.hasLead(issue)),
    passages: (key: string) => use((own) => own.passages(key)),
    search: (query: string, places: number) => use((own) => own.search(whole(query), places)),
    standing: (issue: string) => use((own) => own.standing(issue)),
    plan: (issue: string, aim: string, value: number) => use((own) => own.plan(issue, aim, value)),
    draw: (issue: string, size: number, seed: string) => use((own) => own.draw(issue, size, seed)),
    report: (issue: string, date: string) => use((own) => own.report(issue, date)),
    missedAtMost: (population: number, sampled: number, relevant: number) =>
      started().call((module) => module.missedAtMost(population, sampled, relevant)),
  };
}
