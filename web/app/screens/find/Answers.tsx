import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/Button.js";
import { useBriefly } from "../../parts/useBriefly.js";
import { useShortcuts } from "../../parts/useShortcuts.js";

interface Props {
  question: string;
  /** Nothing while what is shown cannot be judged. */
  answer?: (relevant: boolean) => void;
  undo?: () => void;
  children?: ComponentChildren;
}

export function Answers({ question, answer, undo, children }: Props) {
  // A second tap or key press would judge the next one unseen, and so would one that closed the sample.
  const [hasJustAnswered, noteAnswering] = useBriefly(true);
  const isClosed = hasJustAnswered || !answer;
  const answering = (relevant: boolean) => () => {
    if (isClosed) return;
    noteAnswering();
    answer(relevant);
  };
  useShortcuts({ Y: answering(true), N: answering(false), U: undo, "Control+Z": undo });
  return (
    <div class="panel-foot answers">
      <strong>{question}</strong>
      <Button kind="primary" aria-disabled={isClosed} aria-keyshortcuts="Y" onPress={answering(true)}>
        Yes <kbd aria-hidden>Y</kbd>
      </Button>
      <Button aria-disabled={isClosed} aria-keyshortcuts="N" onPress={answering(false)}>
        No <kbd aria-hidden>N</kbd>
      </Button>
      <Button repeats disabled={!undo} aria-keyshortcuts="U" onPress={() => undo?.()}>
        Undo <kbd aria-hidden>U</kbd>
      </Button>
      {children}
    </div>
  );
}
