import type { Line } from "./pdf-lines.js";

export interface Page {
  lines: Line[];
  height: number;
}

/** The share of a page's height, at its top and at its foot, where running heads and page numbers stand. */
const margin = 0.09;

/** Greek gazettes hyphenate with a minus sign. */
const brokenWord = /(?<![\p{L}\p{M}])([\p{L}\p{M}]+)[-\u00ad\u2010\u2212]\n(?=([\p{L}\p{M}]+))/gu;
const compound = /(?<![\p{L}\p{M}])([\p{L}\p{M}]+)[-\u2010](?=([\p{L}\p{M}]+))/gu;

/** The text of a document, with its words made whole again across lines, columns and pages. */
export function joinPages(pages: Page[]): string {
  const text = withoutRunningHeads(pages)
    .map((line) => line.text)
    .join("\n");
  const hyphenated = (start = "", end = "") => `${start}-${end}`.toLowerCase();
  const compounds = new Set<string>();
  for (const [, start, end] of text.matchAll(compound)) compounds.add(hyphenated(start, end));

  return text.replace(brokenWord, (_, start: string, end: string) => {
    // A hyphen belongs in "Jean-Pierre", and in a word that the document also hyphenates within a line.
    const beginsName = /^\p{Lu}/u.test(end) && start + end !== (start + end).toUpperCase();
    return beginsName || compounds.has(hyphenated(start, end)) ? `${start}-` : start;
  });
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
