import type { Place } from "pandect";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { messageOf, sentence } from "../../../ui/format.js";
import { useShortcuts } from "../../parts/useShortcuts.js";
import { useVisit } from "../../visit/context.js";
import { DocumentText, usePassages } from "./DocumentText.js";
import type { Inquiry } from "./inquiry.js";
import { useRanking } from "./useRanking.js";

export interface Reading {
  key: string;
  places: Place[];
}

interface Props {
  reading: Reading;
  inquiry?: Inquiry;
  onClose: () => void;
}

export function DocumentReader({ reading: { key, places: first }, inquiry, onClose }: Props) {
  const { name, warnings = [] } = useVisit().pile.sources.value.get(key) ?? {};
  const [places, setPlaces] = useState(first);
  const passages = usePassages(key);
  useShortcuts({ Escape: onClose });
  return (
    <section class="panel reader" aria-label="The document">
      <div class="panel-head">
        <h2 translate={false}>{name}</h2>
        <Button onPress={onClose}>Back</Button>
      </div>
      <DocumentText documentKey={key} passages={passages} inquiry={inquiry} places={places} />
      <div class="panel-foot">
        {inquiry && <Likeliest inquiry={inquiry} within={key} onFound={setPlaces} />}
        {inquiry && <WholeVerdict inquiry={inquiry} of={key} />}
        {warnings.map(sentence).join(" ")}
      </div>
    </section>
  );
}

/** A document may have the clause more than once. */
function Likeliest({
  inquiry,
  within,
  onFound,
}: {
  inquiry: Inquiry;
  within: string;
  onFound: (places: Place[]) => void;
}) {
  const { notices } = useVisit();
  const rank = useRanking(inquiry);
  const [seen, setSeen] = useState<number[]>([]);
  async function goOn() {
    try {
      const { passages } = await rank({ within, count: seen.length + 1 });
      const next = passages.find(({ start }) => !seen.includes(start));
      setSeen(next ? [...seen, next.start] : []);
      onFound(next ? [next] : []);
    } catch (error) {
      notices.announce("No passage could be chosen", sentence(messageOf(error)));
    }
  }
  return (
    <Button repeats onPress={goOn}>
      Go to the next likeliest passage
    </Button>
  );
}

function WholeVerdict({ inquiry: { record, issue }, of }: { inquiry: Inquiry; of: string }) {
  const { issues } = useVisit().workspace;
  const whole = issue.verdicts.find(({ key, end }) => key === of && end === undefined);
  if (!whole) return null;
  return (
    <span>
      You judged the whole document {whole.relevant ? "relevant" : "not relevant"}.{" "}
      <Button kind="link" onPress={issues.takeBack.bind(issues, record, whole)}>
        Take that back
      </Button>
    </span>
  );
}
