import type { Evidence } from "pandect";

/** A stretch of the text to highlight, as string indices. */
export interface Mark {
  start: number;
  end: number;
  tone: "strong" | "weak" | "against";
  /** The words that it stands for. */
  evidence: Evidence[];
}

export interface Block {
  start: number;
  end: number;
}

const blockLength = 4000;

export function toneOf({ weight }: Evidence, all: Evidence[]): Mark["tone"] {
  if (weight < 0) return "against";
  return all.every((other) => weight >= other.weight / 3) ? "strong" : "weak";
}

/** Every place of every word, in the text's order. Where a phrase and a word overlap, they make one mark. */
export function marksOf(all: Evidence[]): Mark[] {
  const places = all.flatMap((word) => {
    const tone = toneOf(word, all);
    return [[word.start, word.end] as const, ...word.repeats].map(([start, end]) => ({ start, end, tone, word }));
  });
  const marks: Mark[] = [];
  for (const { start, end, tone, word } of places.sort((a, b) => a.start - b.start)) {
    const last = marks.at(-1);
    if (last && start < last.end) {
      last.end = Math.max(last.end, end);
      if (last.evidence.every(({ weight }) => Math.abs(word.weight) > Math.abs(weight))) last.tone = tone;
      last.evidence.push(word);
    } else {
      marks.push({ start, end, tone, evidence: [word] });
    }
  }
  return marks;
}

/** Cuts a text into blocks, at a line's end if one is near, so that the browser lays out only those in view. */
export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  for (let start = 0; start < text.length;) {
    const earliest = start + blockLength;
    const ahead = text.slice(earliest, earliest + blockLength);
    const gap = ahead.includes("\n") ? ahead.indexOf("\n") : ahead.lastIndexOf(" ");
    const end = ahead.length < blockLength ? text.length : earliest + gap + 1;
    blocks.push({ start, end });
    start = end;
  }
  return blocks;
}
