import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../../../ui/format.js";
import { useVisit } from "../../visit/context.js";

export interface Answered<Result> {
  /** The latest, which is for an earlier question unless `isCurrent`. */
  result?: Result;
  failure?: string;
  isCurrent: boolean;
}

/** Asks the pile whenever `basis` changes. */
export function useAnswer<Result>(ask: (signal: AbortSignal) => Promise<Result>, basis: unknown[]): Answered<Result> {
  const all = [...basis, useVisit().pile.attempts.value];
  const [last, setLast] = useState<{ basis: unknown[]; result?: Result; failure?: string }>();
  useLayoutEffect(() => {
    const outdated = new AbortController();
    void ask(outdated.signal)
      .then(
        (result) => ({ result }),
        (error: unknown) => ({ failure: messageOf(error) }),
      )
      .then((outcome) => {
        if (!outdated.signal.aborted) setLast({ basis: all, ...outcome });
      });
    return outdated.abort.bind(outdated, undefined);
  }, all);
  const isCurrent = last?.basis.every((part, at) => part === all[at]) ?? false;
  return { result: last?.result, failure: isCurrent ? last?.failure : undefined, isCurrent };
}
