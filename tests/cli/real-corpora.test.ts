// What default models must do on real legislation and contracts, all on dev splits.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readSplits } from "../../scripts/corpora.mjs";
import { corpora } from "../package/models.js";
import { madeUp } from "./made-up";
import { assigned, info, jsonLines, predict, succeed, write, type Row } from "./pandect";

type Rows = { text: string; labels: string[] }[];

const split = (name: string): Rows => readSplits(corpora, name);
const trainOn = (rows: Rows) => succeed(["train", "--data", write("rows.jsonl", jsonLines(rows)), "--out", "real"]);
const answers = (rows: Rows) => predict("real", "--data", write("new.jsonl", jsonLines(rows)), "--top", "1");
const percent = <Item>(items: Item[], holds: (item: Item, at: number) => unknown) =>
  (100 * items.filter(holds).length) / items.length;
const isAssigned = (row: Row) => assigned(row)?.length;
const isSure = (row: Row) => row.labels[0]?.score >= 0.9;

/** Commonest first. */
const byLabel = (rows: Rows) =>
  [...Map.groupBy(rows, ({ labels }) => labels[0])].sort((a, b) => b[1].length - a[1].length);

describe.skipIf(!existsSync(corpora))("on real corpora", { timeout: 300_000 }, () => {
  test("a model of contracts files contracts, and neither EU acts nor bills", () => {
    trainOn(split("contracts/train"));
    expect(percent(answers(split("contracts/dev")), isAssigned)).toBeGreaterThanOrEqual(93);
    for (const others of ["eu-summarised/dev", "us-bills/dev"]) {
      expect(percent(answers(split(others)), isAssigned), others).toBeLessThanOrEqual(10);
    }
  });

  test("a model of four chapters files their acts, and is not sure of other chapters' acts", () => {
    const four = new Map(byLabel(split("eu-chapters/train")).slice(0, 4));
    trainOn([...four.values()].flat());
    const { own = [], other = [] } = Object.groupBy(split("eu-chapters/dev"), ({ labels }) =>
      four.has(labels[0]) ? "own" : "other",
    );
    expect(percent(answers(own), isAssigned)).toBeGreaterThanOrEqual(90);
    expect(percent(answers(other), isSure)).toBeLessThan(2);
  });

  test("three drafts of each of 300 acts do not flatter the card", () => {
    const { below } = madeUp(1);
    const draft = (text: string) => text.replace(/\S+/g, (word) => (below(30) === 0 ? "" : word));
    const acts = split("eu-chapters/train").filter((_, row) => row % 4 === 0);
    trainOn(acts.slice(0, 300).flatMap((act) => [1, 2, 3].map(() => ({ ...act, text: draft(act.text) }))));
    const fresh = split("eu-chapters/dev");
    const onNew = percent(answers(fresh), (row, at) => assigned(row)?.[0] === fresh[at].labels[0]);
    expect(info("real").figures.accuracy).toBeLessThanOrEqual(onNew + 6);
  });

  test.for(["contracts", "us-bills"])("confirming one whole folder of %s does not draw the others into it", (name) => {
    const rows = split(`${name}/train`).slice(0, 400);
    const [[, folder]] = byLabel(rows);
    const others = rows.filter((row) => !folder.slice(0, 20).includes(row));
    const accuracy = (...flags: string[]) => {
      const pile = write("pile.jsonl", jsonLines(others));
      succeed([
        "train",
        "--labels",
        join(corpora, name, "labels.tsv"),
        "--unlabelled",
        pile,
        ...flags,
        "--out",
        "real",
      ]);
      return percent(answers(others), (row, at) => row.labels[0]?.id === others[at].labels[0]);
    };
    expect(accuracy("--data", write("folder.jsonl", jsonLines(folder.slice(0, 20))))).toBeGreaterThan(accuracy() - 3);
  });

  test("ten corrections mend their acts, and cost the others nothing", () => {
    trainOn(split("eu-chapters/train"));
    const { 0: seen = [], 1: unseen = [] } = Object.groupBy(split("eu-chapters/dev"), (_, at) => at % 2);
    const areRight = (rows: Rows) => answers(rows).map((row, at) => assigned(row)?.[0] === rows[at].labels[0]);
    const [before, wereRight] = [percent(areRight(unseen), Boolean), areRight(seen)];
    const mistakes = seen.filter((_, at) => !wereRight[at]).slice(0, 10);
    succeed(["train", "--from", "real", "--data", write("mistakes.jsonl", jsonLines(mistakes)), "--out", "real"]);
    expect(percent(areRight(mistakes), Boolean)).toBeGreaterThanOrEqual(90);
    expect(percent(areRight(unseen), Boolean)).toBeGreaterThanOrEqual(before - 1);
  });

  test.for(["eu-chapters", "us-bills"])("with 3 to 5 examples of six labels of %s, a sure answer is right", (name) => {
    const { below } = madeUp(2);
    const drawn = <Item>(items: Item[], count: number, left = [...items]) =>
      Array.from({ length: count }, () => left.splice(below(left.length), 1)[0]);
    const labels = byLabel(split(`${name}/train`)).filter(([, rows]) => rows.length >= 5);
    const dev = split(`${name}/dev`);
    const sure = Array.from({ length: 90 }, (_, draw) => {
      const six = new Map(drawn(labels, 6));
      trainOn([...six.values()].flatMap((rows) => drawn(rows, 3 + (draw % 3))));
      const fresh = dev.filter((row) => six.has(row.labels[0]));
      return answers(fresh).flatMap((row, at) => (isSure(row) ? row.labels[0].id === fresh[at].labels[0] : []));
    }).flat();
    expect(sure.length).toBeGreaterThan(100);
    expect(percent(sure, Boolean)).toBeGreaterThanOrEqual(85);
  });
});
