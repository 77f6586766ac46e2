import { signal } from "@preact/signals";
import type { Picked } from "./picked.js";

const usual = { encoding: "", textField: "", labelField: "", labelSeparator: "" };

/** How to read the next files, if they are not UTF-8 or are tables with other columns. An empty value means the usual. */
export const nextOptions = signal(usual);

/** Gives the chosen options to these files, and then goes back to the usual, since they would spoil other files. */
export function withChosenOptions(files: Picked[]): Picked[] {
  const chosen = Object.fromEntries(Object.entries(nextOptions.value).filter(([, value]) => value));
  nextOptions.value = usual;
  return files.map((picked) => ({ ...picked, options: { ...picked.options, ...chosen } }));
}
