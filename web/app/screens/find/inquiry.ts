import { useComputed } from "@preact/signals";
import type { Issue, Source, Standing, Verdict } from "pandect";
import { useMemo } from "preact/hooks";
import { useVisit } from "../../visit/context.js";
import type { IssueRecord } from "../../workspace/format.js";
import { useAnswer, type Answered } from "./useAnswer.js";

/** An open issue, and how it stands. */
export interface Inquiry {
  record: IssueRecord;
  issue: Required<Issue>;
  sources: ReadonlyMap<string, Source>;
  standing: Answered<Standing>;
  judge: (verdict: Verdict) => void;
  /** Takes back the last answer, if there is one. */
  undo?: () => void;
}

/** It is stored, so it must not quote the example. */
export function titleOf({ query, kind, at }: IssueRecord, all: IssueRecord[]): string {
  const examples = all.filter((other) => !other.query && !other.kind && other.at <= at);
  return [kind?.name, query].filter(Boolean).join(": ") || `Example ${examples.length}`;
}

export function useInquiry(record: IssueRecord): Inquiry {
  const { workspace, pile } = useVisit();
  const { issues } = workspace;
  const [issue, sources] = [useComputed(() => issues.asked(record)).value, pile.sources.value];
  const standing = useAnswer((signal) => pile.ask((finder) => finder.standing(issue), { signal }), [issue, sources]);
  const last = issue.verdicts.at(-1);
  const actions = useMemo(
    () => ({ judge: issues.judge.bind(issues, record), undo: last && issues.takeBack.bind(issues, record, last) }),
    [last],
  );
  return { record, issue, sources, standing, ...actions };
}
