import type { Prediction } from "pandect";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../format.js";
import { classifier, topicsShown } from "./schemes.js";

interface Outcome {
  prediction?: Prediction;
  failure?: string;
}

/** The open model's latest answer for a text that may change quickly. `busy` while it is for an earlier text. */
export function usePrediction(text: string | undefined, { explain = false } = {}): Outcome & { busy: boolean } {
  const model = classifier.value;
  const [answer, setAnswer] = useState<{ model: typeof model; text: string; outcome: Outcome }>();
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    if (!model || text === undefined) return;
    let current = true;
    const classify = async () => {
      const outcome = await model.classify(text, { top: topicsShown, explain }).then(
        (prediction) => ({ prediction }),
        (error: unknown) => ({ failure: messageOf(error) }),
      );
      if (current) setAnswer({ model, text, outcome });
    };
    // One call at a time, so keys pressed during a long document's turn cost one more call, not one each.
    queue.current = queue.current.then(() => (current ? classify() : undefined));
    return () => {
      current = false;
    };
  }, [model, text, explain]);

  const own = answer?.model === model ? answer : undefined;
  return { ...own?.outcome, busy: own?.text !== text };
}
