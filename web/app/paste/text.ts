import { signal } from "@preact/signals";

/** It outlasts a visit to another view, and is never stored. */
export const pastedText = signal("");
