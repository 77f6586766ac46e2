import type { Issue, Sample, Verdict } from "pandect";
import type { Change, IssueRecord, Records } from "./format.js";
import { randomId } from "./ids.js";
import type { Ledger } from "./ledger.js";

type Ruling = Records["ruling"];

export const rulingId = ({ issue, key, start = 0, end = 0 }: Omit<Ruling, "at" | "relevant">) =>
  `${issue} ${key} ${start}-${end}`;
export const sampleId = ({ issue, seed }: Records["sample"]) => `${issue} ${seed}`;

const byTime = (a: { at: number }, b: { at: number }) => a.at - b.at;

/** The questions that the user puts to the documents. Each answer is a record, so that two tabs can work on one issue. */
export class Issues {
  readonly #ledger: Ledger;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  all(): IssueRecord[] {
    return [...this.#ledger.all("issue").values()].sort(byTime);
  }

  /** As a finder takes it. An example that was not stored is empty. */
  asked({ id, query, kind }: IssueRecord): Required<Issue> {
    const example = this.#ledger.get("example", id) ?? "";
    return { query, example, kind: kind?.id ?? "", verdicts: this.#of("ruling", id), samples: this.#of("sample", id) };
  }

  /** The same description gives the same issue, so that nobody draws a second sample as if it were the first. */
  start({ query, example, kind }: Pick<IssueRecord, "query" | "kind"> & { example: string }): IssueRecord {
    const isSame = (other: IssueRecord) =>
      other.query.toLowerCase() === query.toLowerCase() &&
      other.kind?.id === kind?.id &&
      (other.hasExample ? this.#ledger.get("example", other.id) === example : !example);
    const known = this.all().find(isSame);
    if (known) return known;
    const value = { id: randomId(), query, ...(kind && { kind }), hasExample: example !== "", at: this.#ledger.now() };
    this.#ledger.commit([{ kind: "issue", id: value.id, value }]);
    if (example) this.giveExample(value, example);
    return value;
  }

  giveExample({ id }: IssueRecord, example: string): void {
    this.#ledger.commit([{ kind: "example", id, value: example }]);
  }

  judge({ id: issue }: IssueRecord, { key, version, start, end, relevant }: Verdict): void {
    const value = { issue, key, version, start, end, relevant, at: this.#ledger.now() };
    this.#ledger.commit([{ kind: "ruling", id: rulingId(value), value }]);
  }

  takeBack({ id: issue }: IssueRecord, verdict: Verdict): void {
    this.#ledger.commit([{ kind: "ruling", id: rulingId({ ...verdict, issue }) }]);
  }

  /** It cannot be taken back, or the user could draw until a sample pleased them. */
  addSample({ id: issue }: IssueRecord, sample: Sample): void {
    const value = { ...sample, issue, at: this.#ledger.now() };
    this.#ledger.commit([{ kind: "sample", id: sampleId(value), value }]);
  }

  remove({ id, hasExample }: IssueRecord): void {
    this.#ledger.commit([
      { kind: "issue", id },
      ...(hasExample ? [{ kind: "example", id } as const] : []),
      ...this.#of("ruling", id).map((own): Change => ({ kind: "ruling", id: rulingId(own) })),
      ...this.#of("sample", id).map((own): Change => ({ kind: "sample", id: sampleId(own) })),
    ]);
  }

  #of<Name extends "ruling" | "sample">(kind: Name, id: string): Records[Name][] {
    return [...this.#ledger.all(kind).values()].filter(({ issue }) => issue === id).sort(byTime);
  }
}
