import type { Classifier, Disclosure as Disclosed } from "pandect";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button.js";
import { TextField } from "../../ui/fields.js";
import { messageOf, sentence } from "../../ui/format.js";
import { pageOf, Pager } from "../../ui/Pager.js";
import { Failure } from "./Failure.js";

const wordsToAPage = 80;
const places = { card: "On the card", label: "Topic" };

interface Outcome {
  model: Classifier;
  query: string;
  found?: Disclosed[];
  failure?: string;
}

/** The latest outcome, which may be for an earlier query. */
function useSearch(model: Classifier, query: string): Outcome | undefined {
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => {
    let current = true;
    void model
      .search(query)
      .then(
        (found) => ({ found }),
        (error: unknown) => ({ failure: messageOf(error) }),
      )
      .then((result) => {
        if (current) setOutcome({ model, query, ...result });
      });
    return () => {
      current = false;
    };
  }, [model, query]);
  return outcome?.model === model ? outcome : undefined;
}

interface Props {
  model: Classifier;
  onLeaveOut?: (word: string) => void;
  retry: () => void;
}

/** What a model gives away, to search. With `onLeaveOut`, each word of its vocabulary is a button. */
export function Disclosure({ model, onLeaveOut, retry }: Props) {
  const [query, setQuery] = useState("");
  const [page, setPage] = useState(0);
  const outcome = useSearch(model, query);
  const shown = pageOf(outcome?.found ?? [], wordsToAPage, page);

  return (
    <>
      <p>
        A model holds no document's text. It does hold its title, the topics' names, and the words and phrases that
        recur in the documents that it learned from, reviewed or not. <strong>Clients' names may be among them.</strong>{" "}
        Anyone who has the file can list these words, and see which topics each goes with.
      </p>
      <TextField
        label="Search the model's words"
        placeholder="A client's name, for example"
        value={query}
        onChange={(typed) => {
          setQuery(typed);
          setPage(0);
        }}
      />
      {outcome?.failure && (
        <Failure title="The words could not be listed" cause={sentence(outcome.failure)} retry={retry} />
      )}
      {outcome?.query === query && outcome.found?.length === 0 && <p role="status">The model holds no such word.</p>}
      {onLeaveOut && shown.items.some(({ place }) => place === "word") && (
        <p class="hint">Press a word to leave it out.</p>
      )}
      <ul class="words" aria-label="The model's words" aria-busy={outcome?.query !== query} translate={false}>
        {shown.items.map(({ place, text }) => (
          <li key={`${place} ${text}`}>
            {place !== "word" && <strong>{places[place]}: </strong>}
            {place === "word" && onLeaveOut ? (
              <Button
                aria-label={`Leave out ${text}`}
                onPress={() => {
                  onLeaveOut(text);
                }}
              >
                {text}
              </Button>
            ) : (
              text
            )}
          </li>
        ))}
      </ul>
      <Pager shown={shown} turnTo={setPage} />
    </>
  );
}
