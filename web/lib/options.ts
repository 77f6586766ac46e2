import type { Settings } from "#wasm";
import type { OptionValue } from "./types.js";

/** The core's "min-df" is "minDf" here. */
export const camelCase = (name: string) => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** The core's messages mark each option that they name. */
export const respelled = (message: string) => message.replace(/⟨([a-z0-9-]+)⟩/g, (_, name: string) => camelCase(name));

export function settingsOf(options: Record<string, OptionValue | undefined>): Settings {
  return Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`), String(value)],
  );
}

/** Embind takes half a surrogate pair for a whole one, and garbles what follows. */
export const whole = (text: string) => text.toWellFormed();

export function wholeNumber(name: string, value: number): number {
  if (Number.isInteger(value) && value >= 0 && value < 2 ** 31) return value;
  throw new RangeError(`${name} must be a whole number from 0 up`);
}

export function workerCount(workers: number): number {
  if (Number.isInteger(workers) && workers >= 1 && workers <= 16) return workers;
  throw new RangeError("workers must be a whole number from 1 to 16");
}
