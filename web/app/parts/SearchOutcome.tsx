import { count, counted, sentence } from "../../ui/format.js";
import type { TextSearch } from "../finding/text-search.js";
import { Failure } from "./Failure.js";

export function SearchOutcome({ search }: { search: TextSearch }) {
  const [matches, unsearched, isBusy] = [search.matches.value, search.unsearched.value, search.isBusy.value];
  if (search.failure.value)
    return (
      <Failure title="The search failed" cause={sentence(search.failure.value)} retry={search.retry.bind(search)} />
    );
  if (!matches && !isBusy) return null;
  return (
    <p class="hint search-outcome" aria-live="polite" aria-busy={isBusy}>
      {matches
        ? `${count(matches.size)} ${matches.size === 1 ? "document holds" : "documents hold"} these words.`
        : "Searching…"}
      {matches && unsearched > 0 && ` ${counted(unsearched, "file")} could not be searched whole.`}
    </p>
  );
}
