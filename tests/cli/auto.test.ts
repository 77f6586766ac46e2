import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { acts, assigned, expectRefusal, folder, jsonLines, predict, read, succeed, write } from "./pandect.js";

/** Made-up documents with thousands of words between them, so that a model of them has something to cut. */
function wordyCorpus() {
  let state = 1;
  const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
  const rows = Array.from({ length: 600 }, (_, row) => {
    const filler = Array.from({ length: 40 }, () => `word${below(3000).toString(36)}`);
    return { text: `subject${row % 20} ${filler.join(" ")}`, label: `topic-${row % 20}` };
  });
  return { rows, file: write("wordy.jsonl", jsonLines(rows)) };
}

test("with no method, train says what it chose and why", () => {
  const { stderr } = succeed(["train", "--data", acts, "--out", "default.pandect"]);
  expect(stderr).toContain("the task is multi-label, since rows have several labels");
  expect(stderr).toContain("auto chose to learn from the labels' names, 12 examples");
  // An option of the SVM asks for it.
  expect(succeed(["train", "--data", acts, "--cost", "1", "--out", "default.pandect"]).stderr).toContain(
    "auto chose svm",
  );
});

test("--max-size gives a model that fits and still works, and says what that cost", () => {
  const { rows, file } = wordyCorpus();
  const whole = succeed(["train", "--data", file, "--cost", "1", "--max-size", "5MB", "--out", "whole.pandect"]);
  expect(whole.stderr).toContain("the size budget cost nothing");

  const budget = Math.round(read("whole.pandect").length * 0.8);
  const cut = succeed(["train", "--data", file, "--cost", "1", "--max-size", `${budget}B`, "--out", "cut.pandect"]);
  expect(cut.stderr).toMatch(/the size budget took R-precision from [\d.]+ to [\d.]+/);
  expect(read("cut.pandect").length).toBeLessThanOrEqual(budget);
  expect(read("cut.pandect").length).toBeGreaterThan(budget * 0.9);
  expect(predict("cut.pandect", "--data", file).map(assigned)).toEqual(rows.map((row) => [row.label]));
});

test("a size that no model fits is refused, and nothing is written", () => {
  expectRefusal(["train", "--data", acts, "--max-size", "1kB", "--out", "tiny.pandect"], "raise --max-size");
  expect(existsSync(join(folder, "tiny.pandect"))).toBe(false);
});

test("--explain counts offsets in code points", () => {
  succeed(["train", "--data", acts, "--out", "acts.pandect"]);
  const text = "🐟 «Ψάρια»: act on FISHING quotas";
  const [row] = predict("acts.pandect", "--explain", write("act.txt", text));
  const evidence = row.labels.flatMap((label) => label.evidence ?? []);
  expect(evidence.map((word) => word.text)).toContain("FISHING");
  for (const word of evidence) expect(Array.from(text).slice(word.start, word.end).join("")).toBe(word.text);
});
