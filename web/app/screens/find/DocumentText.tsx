import type { Passage, Place } from "pandect";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { useBriefly } from "../../parts/useBriefly.js";
import { useVisit } from "../../visit/context.js";
import type { Inquiry } from "./inquiry.js";
import { useAnswer } from "./useAnswer.js";

/** Nothing until they are those of this very text. */
export function usePassages(key: string): Passage[] | undefined {
  const { pile } = useVisit();
  const text = pile.sources.value.get(key)?.text;
  const { result, isCurrent } = useAnswer(
    async (signal) => (text ? pile.ask((finder) => finder.passages(key), { signal }) : []),
    [key, text],
  );
  return isCurrent ? result : undefined;
}

interface Props {
  documentKey: string;
  passages?: Passage[];
  /** With this, each passage can be marked. */
  inquiry?: Inquiry;
  /** The first is brought into view. */
  places?: Place[];
}

const overlaps = (a: Partial<Place>, b: Place) => (a.start ?? 0) < b.end && (a.end ?? 0) > b.start;

export function DocumentText({ documentKey, passages = [], inquiry, places = [] }: Props) {
  const { text = "" } = useVisit().pile.sources.value.get(documentKey) ?? {};
  const frame = useRef<HTMLDivElement>(null);
  // Marking a passage of the sample brings up the next document, and a second tap must not mark that.
  const [isFresh] = useBriefly(true);
  useLayoutEffect(() => {
    frame.current?.focus({ preventScroll: true });
    frame.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);
  useLayoutEffect(() => {
    frame.current?.querySelector(".sought")?.scrollIntoView({ block: "center" });
  }, [passages.length, places[0]]);
  const accepted = inquiry?.issue.verdicts.filter(({ key, relevant }) => key === documentKey && relevant) ?? [];

  // Each runs up to the next, so that no character of the document goes unshown.
  const lines = passages.map((passage, at) => {
    const words = text.slice(at === 0 ? 0 : passage.start, passages[at + 1]?.start).trim();
    const isMarked = accepted.some((verdict) => verdict.version === passage.version && overlaps(verdict, passage));
    const isSought = places.some((place) => overlaps(place, passage));
    return (
      <li key={passage.start} class={isSought ? "sought" : undefined}>
        {passage.page !== passages[at - 1]?.page && <span class="place">Page {passage.page}</span>}
        <p dir="auto">{words}</p>
        {inquiry && (
          <Button
            class={isMarked ? "marked" : undefined}
            aria-disabled={isFresh}
            onPress={inquiry.judge.bind(undefined, { ...passage, relevant: !isMarked })}
          >
            {isMarked ? "Unmark" : "Mark relevant"}
          </Button>
        )}
      </li>
    );
  });
  return (
    <div ref={frame} class="text" role="region" aria-label="The document's text" tabIndex={0} translate={false}>
      <ol>{lines}</ol>
    </div>
  );
}
