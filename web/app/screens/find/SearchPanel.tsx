import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { TextField } from "../../../ui/fields.js";
import { pageOf, Pager } from "../../../ui/Pager.js";
import { TextSearch } from "../../finding/text-search.js";
import { Excerpt } from "../../parts/Excerpt.js";
import { Panel } from "../../parts/Panel.js";
import { SearchOutcome } from "../../parts/SearchOutcome.js";
import { useVisit } from "../../visit/context.js";
import type { Reading } from "./DocumentReader.js";

const matchesToAPage = 10;

export function SearchPanel({ onRead }: { onRead: (reading: Reading) => void }) {
  const { pile } = useVisit();
  const typed = useSignal("");
  const [page, setPage] = useState(0);
  const search = useMemo(() => new TextSearch(pile, typed), []);
  useLayoutEffect(() => search.stop, []);
  const shown = pageOf([...(search.matches.value ?? [])], matchesToAPage, page);
  return (
    <Panel title="Search the text">
      <TextField
        label="Words, or a phrase in quotation marks"
        value={typed.value}
        onChange={(text) => {
          typed.value = text;
          setPage(0);
        }}
      />
      <SearchOutcome search={search} />
      <ul class="documents-found" aria-label="Matches" translate={false}>
        {shown.items.map(([key, places]) => {
          const [{ name, text = "" } = {}, [first]] = [pile.sources.value.get(key), places];
          return (
            <li key={key}>
              <Button kind="link" onPress={onRead.bind(undefined, { key, places })}>
                {name}
              </Button>
              {first?.page && <span class="place">page {first.page}</span>}
              {first && <Excerpt text={text} place={first} />}
            </li>
          );
        })}
      </ul>
      <Pager shown={shown} turnTo={setPage} />
    </Panel>
  );
}
