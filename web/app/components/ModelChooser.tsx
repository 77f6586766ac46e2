import { megabytes } from "../format.js";
import type { Models } from "../models/useModels.js";

export function ModelChooser({ models: { entries, chosen, choose } }: { models: Models }) {
  if (entries.length < 2) return null;
  return (
    <label class="choice">
      Filing scheme
      <select
        value={chosen?.file}
        onChange={(event) => {
          const entry = entries[event.currentTarget.selectedIndex];
          if (entry) choose(entry);
        }}
      >
        {entries.map(({ file, title, bytes }) => (
          <option key={file} value={file}>
            {title} ({megabytes(bytes)})
          </option>
        ))}
      </select>
    </label>
  );
}
