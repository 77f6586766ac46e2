const shortcuts = [
  ["↑ ↓", "choose a topic"],
  ["A", "accept"],
  ["R", "reject"],
  ["T", "add a topic"],
  ["E", "next evidence"],
  ["C", "confirm and go on"],
  ["N", "none of these"],
  ["U", "undo"],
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
