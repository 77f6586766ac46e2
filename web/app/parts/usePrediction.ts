import type { Prediction } from "pandect";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../ui/format.js";
import type { Answer, Answerer } from "../models/answering.js";
import { useVisit } from "../visit/context.js";

type FullAnswer = Answer & { prediction?: Prediction };

/** The open model's latest answer for a text that may change quickly. `busy` while it is for an earlier text or mode. */
export function usePrediction(
  text: string | undefined,
  { explain = false } = {},
): { answer?: FullAnswer; busy: boolean } {
  const { model, filing } = useVisit();
  const { answerer } = filing.lesson;
  const [classifier, asked] = [model.classifier.value ?? model.offer.value, answerer.value];
  const [last, setLast] = useState<{ classifier: unknown; asked: Answerer; text: string; answer: FullAnswer }>();
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    if (!asked || text === undefined) return;
    let current = true;
    const classify = async () => {
      const outcome = await asked.classify(text, { explain }).then(
        (prediction) => ({ prediction }),
        (error: unknown) => ({ failure: messageOf(error) }),
      );
      const answer = { model: asked.name, ...outcome };
      if (current && asked === answerer.peek()) setLast({ classifier, asked, text, answer });
    };
    // One call at a time, so keys pressed during a long document's turn cost one more call, not one each.
    queue.current = queue.current.then(() => (current ? classify() : undefined));
    return () => {
      current = false;
    };
  }, [classifier, asked, text, explain]);

  const own = last?.classifier === classifier ? last : undefined;
  return { answer: own?.answer, busy: own?.text !== text || own?.asked !== asked };
}
