import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { drawLines, pdf, workbookWithNotes } from "../package/documents.js";
import { contracts, isAbout } from "./contracts.js";
import { expectRefusal, fixture, folder, jsonLines, read, succeed, write } from "./pandect.js";

const pile = contracts(40);
const relevant = pile.filter(({ text }) => isAbout("control", text)).map(({ id }) => id);

beforeAll(() => {
  write("pile.jsonl", jsonLines(pile));
  mkdirSync(join(folder, "room"));
  for (const { id, text } of pile) write(`room/${id}`, text);
  write("room/again.txt", pile[1].text);
  write("room/broken.pdf", "%PDF-1.7 and no more");
});

const rowsOf = (...args: string[]) =>
  succeed(["find", ...args])
    .stdout.split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line) as { id: string; start: number; end: number; page?: number; score: number });

const firstIds = (...args: string[]) => rowsOf("--data", "pile.jsonl", "--top", "10", ...args).map(({ id }) => id);

test("a query, an example and a ready kind each put the issue's passages first", () => {
  succeed(["train", "--data", write("marked.jsonl", jsonLines(contracts(60, 2))), "--out", "kinds.pandect"]);
  const example = write("example.txt", "On a merger or a takeover, the successor holds the voting shares.");
  for (const start of [
    ["--query", "merger ownership"],
    ["--example", example],
    ["--kind", "Control", "--model", "kinds.pandect"],
  ]) {
    expect(firstIds(...start).sort(), start[0]).toEqual(relevant.toSorted());
  }
  expectRefusal(
    ["find", "--data", "pile.jsonl", "--kind", "rent", "--model", "kinds.pandect"],
    "it has insurance, control",
    2,
  );
});

test("a simulated review learns from its answers, whatever the number of threads", () => {
  const simulate = (threads: string) =>
    rowsOf("--data", "pile.jsonl", "--query", "merger policy", "--simulate", "control", "--threads", threads);
  const shown = simulate("1");
  expect(shown.map(({ id }) => id)).toEqual(expect.arrayContaining(relevant));
  expect(shown.length).toBeLessThan(relevant.length + 4);
  expect(simulate("2")).toEqual(shown);
});

test("a search gives the words' place, with its page", () => {
  const file = write(
    "paged.pdf",
    pdf([drawLines("The goods are delivered."), drawLines("Upon a change of", "control it ends.")]),
  );
  expect(rowsOf(file, "room/c0.txt", "--search", '"Change of control"')).toMatchObject([{ id: "paged.pdf", page: 2 }]);
});

test("a review goes from a query through a sample to a report, and each step can be run twice", () => {
  const step = (input: string, ...args: string[]) =>
    succeed(["find", "room", "--issue", "control.json", ...args], input);
  const stored = () => JSON.parse(read("control.json").toString());
  step("y\n".repeat(4), "--query", "merger ownership", "--review");
  expect(step(`n\nu\n${"Y\n".repeat(6)}n\nq\n`, "--query", "merger ownership", "--review").stdout).toContain(
    "no random sample",
  );
  expect(stored().verdicts).toHaveLength(11);

  const plans = step("", "--plan")
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { size, missed, recall } = plans.find((plan) => plan.recall >= 70);
  step("", "--sample", String(size));
  expect(step("", "--sample", String(size)).stderr).toContain("not finished");
  expect(stored().samples).toHaveLength(1);
  expect(step("n\n", "--review").stdout).toContain(`${size - 1} are still to be checked`);
  expect(step("u\nu\nu\n", "--review").stdout).toContain("nothing to undo");
  expect(stored().verdicts).toHaveLength(11);
  step("n\n".repeat(size), "--review");

  const { stdout } = step("", "--report", "report.html");
  expect(stdout).toContain(
    `at most ${missed} of the other ${31 - size} documents are relevant, so at least ${recall}% were found`,
  );
  expect(stdout).toContain("does not cover 1 file");
  const report = read("report.html").toString();
  for (const part of [
    stdout.trim(),
    "broken.pdf",
    "again.txt",
    createHash("sha256").update(pile[0].text).digest("hex"),
  ]) {
    expect(report).toContain(part);
  }
});

test("an issue that was stored in format 1 opens", () => {
  const { stdout } = succeed([
    "find",
    "--data",
    fixture("acts.csv"),
    "--issue",
    fixture("issue-1.json"),
    "--report",
    "acts.html",
  ]);
  expect(stdout).toMatch(/^2 relevant documents were found. With 95% confidence, at most \d of the other 5 /);
});

test("no file of the user's is overwritten or mistaken for an issue", () => {
  const find = (...args: string[]) => ["find", "--data", "pile.jsonl", ...args];
  succeed(find("--query", "merger", "--issue", "first.json", "--review"), "y\n");
  const before = read("first.json");
  expectRefusal(find("--query", "insurance", "--issue", "first.json", "--review"), "first.json");
  expectRefusal(find("--query", "merger", "--issue", write("notes.json", '{"mine": 1}'), "--review"), "notes.json");
  expectRefusal(find("--issue", "first.json", "--report", "first.json"), "first.json");
  expectRefusal(find("--issue", "first.json", "--report", "pile.jsonl"), "pile.jsonl");
  expectRefusal(find(), "describe the issue with --query", 2);
  expect(read("first.json")).toEqual(before);
});

test("a row keeps its id as the JSON gives it", () => {
  const data = write("ids.jsonl", jsonLines([{ id: " first ", text: pile[0].text }]));
  expect(rowsOf("--data", data, "--query", "merger", "--top", "1")[0].id).toBe(" first ");
});

test("every file of a folder is searched or listed as not covered, but for Pandect's own", async () => {
  mkdirSync(join(folder, "mixed"));
  const files = {
    "a.txt": "one",
    "a.tsv": "two",
    "b.txt": "three",
    "b.key": "a kind that no reader takes",
    "meta.json": '{"size": 4}',
  };
  for (const [name, text] of Object.entries(files)) write(`mixed/${name}`, text);
  write("mixed/book.xlsx", await workbookWithNotes());
  const args = ["find", "mixed", "--query", "one", "--issue", "mixed/issue.json", "--report", "mixed/report.html"];
  succeed([...args, "--sample", "9", "--review"], "n\n".repeat(9));
  expect(succeed(args).stdout).toContain("does not cover 3 files");
  const report = read("mixed/report.html").toString();
  expect(report).toContain("A search of 7 documents");
  for (const part of [...Object.keys(files), "left out 1 sheet"]) expect(report).toContain(part);
});
