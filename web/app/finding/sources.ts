import type { Source } from "pandect";
import type { Listed } from "../workspace/format.js";
import { fullName, register } from "../workspace/register.js";

function causeOfNoText({ state, notes }: Listed): string {
  if (state === "failed") return notes.join("; ") || "it could not be read";
  return state === "unread" ? "it has not been read" : "its text is not in the page; add its file again";
}

/** By key, which is the content of a document that has been read. True copies are one source. */
export function sourcesOf(listed: Iterable<Listed>, texts: ReadonlyMap<string, string>): Map<string, Source> {
  const sources = new Map<string, Source>();
  for (const registered of register([...listed])) {
    const { document } = registered;
    const [key, text] = [document.content || document.id, texts.get(document.content)];
    const { table, gaps } = document;
    if (gaps) sources.set(`table ${table}`, { key: `table ${table}`, name: table, error: gaps.join("; ") });
    if (sources.has(key)) continue;
    sources.set(key, {
      key,
      name: fullName(registered),
      copies: registered.copies.slice(1).map(fullName),
      sha256: document.file?.sha256,
      pages: document.pages,
      ...(text === undefined ? { error: causeOfNoText(document) } : { text, warnings: document.notes }),
    });
  }
  return sources;
}

export function isSameSource({ text, ...rest }: Source, other: Source | undefined): boolean {
  return text === other?.text && JSON.stringify(rest) === JSON.stringify({ ...other, text: undefined });
}
