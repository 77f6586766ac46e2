import type { Issue, NextOptions, Passage } from "pandect";
import { useVisit } from "../../visit/context.js";
import type { Inquiry } from "./inquiry.js";

/** Gives a function that ranks the passages. A ready kind whose model has gone is known by its name alone. */
export function useRanking({ record: { kind }, issue }: Inquiry) {
  const { catalogue, offline, pile } = useVisit();
  const model = kind && catalogue.find(kind.offer, kind.scheme);
  const asked: Issue = kind && !model ? { ...issue, kind: "", query: `${kind.name} ${issue.query}` } : issue;
  return async (options: NextOptions, signal?: AbortSignal): Promise<{ passages: Passage[]; hasLead: boolean }> => {
    await offline.vectorsAtHand;
    return pile.ask(
      async (finder) => ({ passages: await finder.next(asked, options), hasLead: await finder.hasLead(asked) }),
      { model, signal },
    );
  };
}
