import { computed, effect, signal } from "@preact/signals";
import type { PlacedTopic } from "pandect";
import { database } from "../storage/database.js";
import { classifier } from "./schemes.js";

export const wantedLanguage = signal("");
export const language = computed(() =>
  classifier.value?.info.languages.includes(wantedLanguage.value) ? wantedLanguage.value : "",
);

export function chooseLanguage(code: string): void {
  wantedLanguage.value = code;
  database.write("settings", [{ key: "language", value: code }]);
}

/** The open model's topics by id, named in the chosen language, commonest first. */
export const taxonomy = signal<ReadonlyMap<string, PlacedTopic>>(new Map());

effect(() => {
  let current = true;
  if (!classifier.value) taxonomy.value = new Map();
  classifier.value?.topics({ language: language.value }).then(
    (topics) => {
      if (current) taxonomy.value = new Map(topics.map((topic) => [topic.id, topic]));
    },
    // The classifier has stopped, which its next user reports.
    () => undefined,
  );
  return () => {
    current = false;
  };
});

/** A topic as the open model names and places it today. One that the model lacks stays as it was recorded. */
export const placed = (topic: PlacedTopic): PlacedTopic => taxonomy.value.get(topic.id) ?? topic;

export const pathOf = ({ path = [] }: PlacedTopic) => path.map((ancestor) => ancestor.name).join(" › ");
