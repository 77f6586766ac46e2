import { useLayoutEffect } from "preact/hooks";
import { useVisit } from "../visit/context.js";

/** On a Greek or Cyrillic keyboard, a letter key stands for the Latin letter in its place. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toUpperCase();
}

function chordOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, shiftKey } = event;
  return (ctrlKey || metaKey ? `Control+${shiftKey ? "Shift+" : ""}` : "") + keyOf(event);
}

/** Keys are left to fields, to a question, to the rest of the page, and to the text for scrolling. */
function isShortcut({ target, key, altKey }: KeyboardEvent): boolean {
  if (altKey || !(target instanceof Element) || target.matches("input, select, textarea")) return false;
  if (target.matches(".text") && (key === "ArrowUp" || key === "ArrowDown")) return false;
  return target === document.body || target.closest("main") !== null;
}

/** Takes actions by `KeyboardEvent.key`, with letters in capitals. "Control+" is the Command key too. */
export function useShortcuts(actions: Partial<Record<string, () => unknown>>): void {
  useLayoutEffect(() => {
    function listener(event: KeyboardEvent) {
      const action = isShortcut(event) ? actions[chordOf(event)] : undefined;
      if (!action) return;
      event.preventDefault();
      // A key held down must not confirm a run of documents unseen.
      if (!event.repeat || event.key.startsWith("Arrow")) action();
    }
    addEventListener("keydown", listener);
    return () => {
      removeEventListener("keydown", listener);
    };
  });
}

export function useUndoShortcuts(): void {
  const { filing } = useVisit();
  const [undo, redo] = [filing.travel.bind(filing, "undo"), filing.travel.bind(filing, "redo")];
  useShortcuts({ "Control+Z": undo, "Control+Shift+Z": redo, "Control+Y": redo });
}
