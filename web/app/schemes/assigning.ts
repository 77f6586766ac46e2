import { computed, signal } from "@preact/signals";
import { database } from "../storage/database.js";
import type { Records } from "../storage/format.js";
import { scheme } from "./schemes.js";

const keyPrefix = "always-assign:";

/** By the scheme's key. */
const choices = signal<ReadonlyMap<string, boolean>>(new Map());

/** Whether the user has said that every document has one of the chosen scheme's topics. */
export const alwaysAssigns = computed(() => choices.value.get(scheme.value?.key ?? "") ?? false);

export function chooseAlwaysAssign(wish: boolean): void {
  const key = scheme.value?.key ?? "";
  choices.value = new Map(choices.value).set(key, wish);
  database.write("settings", [{ key: `${keyPrefix}${key}`, value: wish }]);
}

export function restoreAssigning(settings: Records["settings"][]): void {
  const stored = settings.filter(({ key }) => key.startsWith(keyPrefix));
  choices.value = new Map(stored.map(({ key, value }) => [key.slice(keyPrefix.length), value === true]));
}
