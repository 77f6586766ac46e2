import type { Settings } from "./study.js";

export { count, counted, fileSize, percent, sentence } from "../ui/format.js";

/** A percentage, or a dash where it would divide by zero. */
export const figure = (value: number | null | undefined) => value?.toFixed(1) ?? "–";

export const significant = (value: number, digits = 3) =>
  value.toLocaleString("en", { maximumSignificantDigits: digits }).replace("-", "−");

export const seconds = (value: number) => `${significant(value, value < 10 ? 2 : 3)} s`;
export const milliseconds = (value: number) => `${significant(value, value < 10 ? 2 : 3)} ms`;

export function pValue(value: number): string {
  // Smaller values than a double can hold arrive as 0.
  if (value === 0) return "<1e-300";
  return value < 0.001 ? value.toExponential(2) : value.toFixed(3);
}

export const flags = (settings: Settings) =>
  Object.entries(settings)
    .map(([name, value]) => `--${name} ${value}`.trim())
    .join(" ");

export const shellWord = (word: string) => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
