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

export const counted = (value: number, noun: string) => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
