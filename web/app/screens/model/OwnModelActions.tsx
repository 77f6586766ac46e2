import type { Classifier } from "pandect";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { renaming } from "../../training/training.js";
import { useVisit } from "../../visit/context.js";
import type { OwnModel } from "../../workspace/format.js";

/** Those of the words that the model holds, or nothing until that is known. */
function useHeld(classifier: Classifier | undefined, words: string[]): string[] | undefined {
  const [held, setHeld] = useState<{ classifier: Classifier; words: string[] }>();
  useEffect(() => {
    if (!classifier) return;
    const holds = async (word: string) => ((await classifier.search(word)).length > 0 ? [word] : []);
    Promise.all(words.map(holds)).then(
      (found) => {
        setHeld({ classifier, words: found.flat() });
      },
      // The classifier has stopped, which its next user reports.
      () => undefined,
    );
  }, [classifier, words.join("\n")]);
  if (words.length === 0) return words;
  return held?.classifier === classifier ? held?.words : undefined;
}

export function OwnModelActions({ own }: { own: OwnModel }) {
  const { workspace, model, ownModels, training } = useVisit();
  const held = useHeld(model.classifier.value, training.wordsNotLeftOut(own));
  return (
    <div class="controls own-model">
      <Button
        disabled={held?.length !== 0 || training.running.value?.stage === renaming}
        onPress={ownModels.save.bind(ownModels, own)}
      >
        Save a copy
      </Button>
      <Button onPress={() => ownModels.remove(own)}>Remove from this page</Button>
      {held && held.length > 0 ? (
        <p class="fault" translate={false}>
          This model holds words that you have listed under Train to leave out: {held.join(", ")}. Train it again before
          you save it.
        </p>
      ) : (
        !workspace.schemes.isSaved(own) && <p class="hint">You have not saved this model as a file.</p>
      )}
    </div>
  );
}
