import { useLayoutEffect } from "preact/hooks";

/** On a Greek or Cyrillic keyboard, a letter key stands for the Latin letter in its place. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toUpperCase();
}

/** Keys are left to fields, to the browser's own shortcuts, to the rest of the page, and to the text for scrolling. */
function isShortcut({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element) || target.matches("input")) return false;
  if (target.matches(".text") && (key === "ArrowUp" || key === "ArrowDown")) return false;
  return target === document.body || target.closest(".review") !== null;
}

/** Takes actions by `KeyboardEvent.key`, with letters in capitals. */
export function useShortcuts(actions: Partial<Record<string, () => unknown>>): void {
  useLayoutEffect(() => {
    function listener(event: KeyboardEvent) {
      const action = isShortcut(event) ? actions[keyOf(event)] : undefined;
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

const shortcuts = [
  ["↑ ↓", "choose a topic"],
  ["A", "accept"],
  ["R", "reject"],
  ["T", "add a topic"],
  ["E", "next evidence"],
  ["C", "confirm and go on"],
  ["← →", "change document"],
  ["Esc", "all documents"],
];

export function ShortcutList() {
  return (
    <ul class="shortcuts" aria-label="Keyboard shortcuts">
      {shortcuts.map(([keys, meaning]) => (
        <li key={keys}>
          <kbd>{keys}</kbd> {meaning}
        </li>
      ))}
    </ul>
  );
}
