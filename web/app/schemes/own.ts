import { inspect } from "pandect";
import { messageOf } from "../format.js";
import { announce } from "../notices.js";
import { choose, ownSchemes, schemes, type Scheme } from "./schemes.js";

export const isModelFile = (file: File) => /\.pandect$/i.test(file.name);

export const ownScheme = (title: string, source: Blob, isTransformer = false, readsWords = false): Scheme => ({
  key: `own:${title}`,
  title,
  bytes: source.size,
  source,
  isTransformer,
  readsWords,
});

/** Offers a model of the user's own, in place of any with its title, and switches to it. */
export function adopt(own: Scheme): void {
  ownSchemes.value = [...ownSchemes.value.filter(({ key }) => key !== own.key), own];
  choose(own);
}

/** Its reviews stay, for when it is opened again. */
export function dismissOwn(own: Scheme): void {
  ownSchemes.value = ownSchemes.value.filter((other) => other !== own);
  const [next] = schemes.value;
  if (next) choose(next);
}

/** The file is checked first, so a damaged one leaves the model in use alone. */
export async function openModelFile(file: File): Promise<void> {
  try {
    const { title, neural } = await inspect(file);
    // A File is read from disk at each use, and fails once the file there has changed.
    const copy = new Blob([await file.arrayBuffer()]);
    adopt(ownScheme(title || file.name.replace(/\.pandect$/i, ""), copy, Boolean(neural), Boolean(neural?.reads)));
  } catch (error) {
    announce("The model could not be opened", messageOf(error));
  }
}
