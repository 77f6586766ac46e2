import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { corpora, root } from "../package/models.js";
import { assigned, parseRows, succeed } from "./pandect.js";

const modelFile = (name: string) => join(root, "models", `${name}.pandect`);

test("the EuroVoc model stays within 14 MB", () => {
  expect(statSync(modelFile("eurovoc")).size).toBeLessThanOrEqual(14e6);
});

test("the two models of contracts stay within 3 MB together", () => {
  expect(statSync(modelFile("contract-types")).size + statSync(modelFile("contract-clauses")).size).toBeLessThan(3e6);
});

const names = readdirSync(join(root, "models"))
  .flatMap((file) => /^(.*)\.pandect$/.exec(file)?.[1] ?? [])
  .filter((name) => name !== "eu-languages");

test.for(names)("%s has a card with its failings and its credit", (name) => {
  const card = JSON.parse(succeed(["info", modelFile(name), "--format", "json"]).stdout);
  for (const field of ["title", "notes", "credit"]) expect(card[field], field).toMatch(/\w+ \w+/);
  expect(existsSync(join(root, "models", `${name}.md`))).toBe(true);
});

describe("on made-up texts, eurovoc", () => {
  const answer = (text: string) => parseRows(succeed(["predict", "--model", "eurovoc", "-"], text).stdout)[0];
  const names = (text: string) => answer(text).labels.flatMap((label) => (label.assigned ? label.name : []));

  test("does not take a law for the regulation with its number", () => {
    expect(names("Regulation (EU) 2024/1689")).toContain("artificial intelligence");
    expect(names("Law 2024/1689 on the protection of bees")).toContain("apiculture");
    expect(names("Law 2024/1689 on the protection of bees")).not.toContain("artificial intelligence");
  });

  test("answers a short text in odd wording, but not one in another language", () => {
    const headnote = "Appeal - Search engines - Erasure of links to personal data - Forgotten grievances of a bankrupt";
    expect(names(headnote)).toContain("personal data");
    const french = answer("La protection des données à caractère personnel et la libre circulation de ces données");
    expect(assigned(french)).toEqual([]);
    expect(french.reason).toContain("--lexicon");
  });

  test("assigns nothing to a long commercial contract", () => {
    const clause = (at: number) =>
      `${at}. Sponsor shall indemnify the Dolphins, their affiliates, officers and assigns against any lawsuit, ` +
      "attorneys' fees or damages arising hereunder, and Licensee's royalties shall survive bankruptcy or breach hereof.\n";
    const contract = answer(Array.from({ length: 60 }, (_, at) => clause(at + 1)).join(""));
    expect(assigned(contract)).toEqual([]);
    expect(contract.reason).toContain("unlike");
  });
});

describe.skipIf(!existsSync(corpora))("on the dev split", () => {
  const guards = [
    {
      name: "eurovoc",
      corpus: "eurlex57k",
      least: { "rp@5": 83.3, micro_f1: 77.5, few_micro_f1: 57, "zero_recall@10": 18 },
      ece: 2,
    },
    { name: "eurovoc", corpus: "eu-recent", least: { "rp@5": 75, micro_f1: 63 }, ece: 5 },
    { name: "eurovoc", corpus: "eu-summarised", least: { "rp@5": 66, micro_f1: 55 }, ece: 4 },
    { name: "eu-directory", corpus: "eu-directory", least: { "rp@5": 81.5, micro_f1: 64 }, ece: 2 },
    { name: "greek-ministries", corpus: "greek-decrees", least: { "p@1": 90 }, ece: 2 },
    { name: "contract-types", corpus: "contracts", least: { "p@1": 93 }, ece: 6 },
    { name: "contract-clauses", corpus: "contracts", least: { micro_f1: 85 }, ece: 5 },
  ];

  test.for(guards)("$name keeps its accuracy on $corpus", { timeout: 300_000 }, ({ name, corpus, least, ece }) => {
    const data = join(corpora, corpus, "dev.jsonl.xz");
    const figures = JSON.parse(succeed(["evaluate", "--model", modelFile(name), "--data", data]).stdout);
    for (const [figure, floor] of Object.entries(least)) expect(figures[figure], figure).toBeGreaterThanOrEqual(floor);
    expect(figures.ece).toBeLessThanOrEqual(ece);
  });
});
