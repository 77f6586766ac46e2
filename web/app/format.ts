import type { Prediction } from "pandect";

export const count = (value: number) => value.toLocaleString("en");

export const fileSize = (bytes: number) =>
  bytes < 1e5 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** Never 0% or 100%: a model is not that sure. */
export function percent(score: number): string {
  if (score < 0.01) return "<1%";
  return score > 0.99 ? ">99%" : `${Math.round(score * 100)}%`;
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** The core's messages are phrases, made to follow a file's name. A URL keeps its case. */
export const sentence = (phrase: string) =>
  `${phrase.replace(/^(?!https?:)./, (first) => first.toUpperCase()).replace(/\.$/, "")}.`;

export const languageName = (code: string) => {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
  } catch {
    // A taxonomy may call its translations anything.
    return code;
  }
};

export const counted = (value: number, noun: string) => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

/** How much of the text stands behind an answer. */
export function recognition({ words, neural }: Prediction, noun = "transformer"): string {
  const known = `The model recognised ${count(words.known)} of ${counted(words.read, "word")}.`;
  if (!neural?.words) return known;
  // A network of sentences also skips the end of a very long one.
  const some = `only ${noun === "transformer" ? "the first " : ""}${counted(neural.words_read, "word")}`;
  const share = neural.words_read < neural.words ? some : "the whole text";
  return `${known} The ${noun} read ${share}.`;
}
