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
