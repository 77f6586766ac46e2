import { signal } from "@preact/signals";
import type { Picked } from "./picked.js";

const usual = { encoding: "", textField: "", labelField: "", labelSeparator: "" };

/** How to read the next files, if they are not UTF-8 or are tables with other columns. */
export class NextOptions {
  /** An empty value means the usual. */
  readonly chosen = signal(usual);

  /** Gives the chosen options to these files, and then goes back to the usual, since they would spoil other files. */
  applyTo(files: Picked[]): Picked[] {
    const chosen = Object.fromEntries(Object.entries(this.chosen.value).filter(([, value]) => value));
    this.chosen.value = usual;
    return files.map((picked) => ({ ...picked, options: { ...picked.options, ...chosen } }));
  }
}
