import { madeUp } from "./made-up.js";

const wording = {
  control: "merger acquisition takeover ownership shares voting majority successor control",
  insurance: "insurer policy premium coverage indemnity casualty certificate underwriter insurance",
  other: "goods delivery invoice price notice packing order carrier quality sample warehouse address schedule",
};

export type ClauseKind = "control" | "insurance";

/** Made-up contracts of numbered clauses. One in four has a clause on control, and one in three has one on insurance. */
export function contracts(count: number, seed = 1) {
  const { below } = madeUp(seed);
  const one = (words: string) => words.split(" ")[below(words.split(" ").length)];
  const clause = (words: string) =>
    `The ${Array.from({ length: 9 }, () => `${one(words)} ${one("of and shall any by under to")}`).join(" ")} party.`;
  return Array.from({ length: count }, (_, row) => {
    const kinds: (keyof typeof wording)[] = ["other", "other", "other", "other", "other"];
    if (row % 4 === 0) kinds.splice(1 + below(4), 0, "control");
    if (row % 3 === 0) kinds.splice(1 + below(4), 0, "insurance");
    // The first letter is outside the basic plane, so that code points and string indices differ.
    let text = "𝐀greement on supply\n";
    const passages: { label: ClauseKind; start: number; end: number }[] = [];
    for (const [at, kind] of kinds.entries()) {
      const start = [...text].length + 1;
      text += `\n${at + 1}. ${clause(wording[kind])}\n`;
      if (kind !== "other") passages.push({ label: kind, start, end: [...text].length - 1 });
    }
    return { id: `c${row}.txt`, text, passages };
  });
}

export const isAbout = (kind: ClauseKind, text: string) => wording[kind].split(" ").some((word) => text.includes(word));
