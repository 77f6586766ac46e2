import type { Classifier, Prediction } from "pandect";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./format.js";

export type Outcome = { prediction: Prediction } | { failure: string };

const topicsShown = 10;

/** The latest answer for a text that changes as the user types. `busy` while it is for an earlier text. */
export function usePrediction(classifier: Classifier, text: string, language: string) {
  const [answer, setAnswer] = useState<{ text: string; outcome: Outcome }>();
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    let current = true;
    const show = (outcome: Outcome) => {
      if (current) setAnswer({ text, outcome });
    };
    async function classify() {
      try {
        show({ prediction: await classifier.classify(text, { top: topicsShown, language }) });
      } catch (error) {
        show({ failure: messageOf(error) });
      }
    }
    // One call at a time, so keys pressed during a long document's turn cost one more call, not one each.
    queue.current = queue.current.then(() => (current ? classify() : undefined));
    return () => {
      current = false;
    };
  }, [classifier, text, language]);

  return { outcome: answer?.outcome, busy: answer?.text !== text };
}
