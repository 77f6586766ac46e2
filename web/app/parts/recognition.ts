import type { Prediction } from "pandect";
import { count, counted } from "../../ui/format.js";
import { languageName } from "./language-name.js";

/** How much of the text stands behind an answer. */
export function recognition({ words, neural, language }: Prediction, noun: string): string {
  const way = language ? `Read in ${languageName(language)}, through the lexicon. ` : "";
  const cover = words.skipped ? `Skipped ${counted(words.skipped, "word")} before the document's start. ` : "";
  const known = `${way}${cover}The model recognised ${count(words.known)} of ${counted(words.read, "word")}.`;
  if (!neural?.words) return known;
  // A network of sentences also skips the end of a very long one.
  const some = `only ${noun === "transformer" ? "the first " : ""}${counted(neural.words_read, "word")}`;
  const share = neural.words_read < neural.words ? some : "the whole text";
  return `${known} The ${noun} read ${share}.`;
}
