import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button.js";
import type { OpenQuestion } from "../browser/questions.js";
import { useBriefly } from "../parts/useBriefly.js";

/** The safe answer has the focus, and the other waits until a double tap is over. */
export function Question({ title, stakes, yes, no, answer }: OpenQuestion) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isFresh] = useBriefly(true);
  useLayoutEffect(() => {
    dialog.current?.showModal();
  }, []);
  // Closing it gives the focus back to the button that opened it.
  const answerWith = (wish: boolean) => () => {
    dialog.current?.close();
    answer(wish);
  };
  return (
    <dialog
      ref={dialog}
      role="alertdialog"
      aria-labelledby="question"
      aria-describedby="stakes"
      translate={false}
      onCancel={answerWith(false)}
    >
      <h2 id="question">{title}</h2>
      <p id="stakes">{stakes}</p>
      <div class="controls">
        <Button onPress={answerWith(false)}>{no}</Button>
        <Button kind="danger" aria-disabled={isFresh} onPress={answerWith(true)}>
          {yes}
        </Button>
      </div>
    </dialog>
  );
}
