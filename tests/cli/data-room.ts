import { madeUp } from "./made-up.js";

// Each kind's documents avoid its name, so only its meaning can find them.
const wording = {
  Leases: "tenant landlord premises rent apartment occupancy sublet tenancy dwelling building floor",
  Employment: "salary worker wages overtime hired job payroll vacation staff dismissal duties",
  Loans: "borrower lender interest repayment credit principal debt mortgage bank instalment collateral",
  Patents: "invention inventor infringement royalty trademark novelty copyright prototype claims design",
};

export type Kind = keyof typeof wording;
export const kinds = Object.keys(wording) as Kind[];

/** Made-up documents of these kinds in turn. */
export function dataRoom(count: number, seed = 1, own: readonly Kind[] = kinds) {
  const { below } = madeUp(seed);
  const common = "the parties agree that this shall be in of and under any by".split(" ");
  const one = (words: string[]) => words[below(words.length)];
  return Array.from({ length: count }, (_, row) => {
    const kind = own[row % own.length];
    const text = Array.from({ length: 14 }, () => `${one(common)} ${one(wording[kind].split(" "))}`).join(" ");
    return { key: `${row}.txt`, kind, text };
  });
}

export const labelled = (documents: ReturnType<typeof dataRoom>) =>
  documents.map(({ text, kind }) => ({ text, labels: [kind] }));
