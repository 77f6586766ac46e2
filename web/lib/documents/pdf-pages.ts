import type { Line } from "./pdf-lines.js";

export interface Page {
  lines: Line[];
  height: number;
}

/** The share of a page's height, at its top and at its foot, where running heads and page numbers stand. */
const margin = 0.09;

/** Greek gazettes hyphenate with a minus sign. */
const hyphen = String.raw`[-\u00ad\u2010\u2212]`;
/** "Jean-" before "Pierre" is a compound, so only letters of one case join. The word's end moves up to its start. */
const brokenWord = new RegExp(
  String.raw`(?:(?<=\p{L}\p{M}?)${hyphen}\n(?=\p{Ll})|(?<=\p{Lu}{2})${hyphen}\n(?=\p{Lu}{2}))(\S*[^\s\-\u00ad\u2010\u2212])( )?`,
  "gu",
);

/** The text of a document, with its words made whole again across lines, columns and pages. */
export function joinPages(pages: Page[]): string {
  return withoutRunningHeads(pages)
    .map(({ text }) => text)
    .join("\n")
    .replace(brokenWord, (_, end: string, space?: string) => (space ? `${end}\n` : end));
}

/** A head would fall into the middle of a sentence or a word, and be counted once a page. The first page keeps its own. */
function withoutRunningHeads(pages: Page[]): Line[] {
  const inMargin = ({ y }: Line, { height }: Page) => y < margin * height || y > (1 - margin) * height;
  const wordsOf = ({ text }: Line) =>
    text
      .match(/\p{L}+/gu)
      ?.sort()
      .join(" ") ?? "";

  const pageCounts = new Map<string, number>();
  for (const page of pages) {
    const heads = new Set(page.lines.filter((line) => inMargin(line, page)).map(wordsOf));
    for (const head of heads) pageCounts.set(head, (pageCounts.get(head) ?? 0) + 1);
  }
  // Left and right pages may have different heads.
  const isRepeated = (line: Line) => (pageCounts.get(wordsOf(line)) ?? 0) >= Math.max(3, pages.length / 3);
  return pages.flatMap((page, index) => {
    const isTitle = (line: Line) => index === 0 && line.y < page.height / 2;
    return page.lines.filter((line) => !inMargin(line, page) || !isRepeated(line) || isTitle(line));
  });
}
