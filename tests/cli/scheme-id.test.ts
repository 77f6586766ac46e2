import { expect, test } from "vitest";
import { madeUp } from "./made-up";
import { expectRefusal, info, jsonLines, succeed, train, write } from "./pandect";

function idOf(seed: number, labels: string[], ...options: string[]) {
  const { act } = madeUp(seed);
  const topics = ["fish", "tax", "waste"] as const;
  const rows = labels.flatMap((label, at) =>
    Array.from({ length: 4 + ((seed + at) % 3) }, () => ({ text: act(topics[at]), labels: [label] })),
  );
  train("--data", write(`${seed}.jsonl`, jsonLines(rows)), "--out", `${seed}.pandect`, ...options);
  return info(`${seed}.pandect`).scheme_id;
}

const named = ["fish", "tax", "waste"];

test("training again keeps a scheme's id, and another title or other labels change it", () => {
  const id = idOf(1, named, "--title", "Ours");
  expect(idOf(2, named, "--title", "Ours", "--cost", "3")).toBe(id);
  expect(idOf(3, named)).toBe(idOf(4, named));
  expect(
    new Set([
      id,
      idOf(1, named),
      idOf(1, named, "--title", "Theirs"),
      idOf(1, ["fish", "tax", "bins"], "--title", "Ours"),
    ]).size,
  ).toBe(4);
});

test.each([[["yes", "no"]], [["1", "2", "3"]]])(
  "without a title, the labels %s do not make two models one scheme",
  (labels) => {
    expect(idOf(1, labels)).not.toBe(idOf(2, labels));
    expect(idOf(1, labels, "--title", "Privilege")).toBe(idOf(2, labels, "--title", "Privilege"));
  },
);

test("a model takes the id that it is given, if that is one", () => {
  const id = idOf(1, named);
  expect(idOf(2, ["a", "b"], "--title", "Later", "--scheme-id", id)).toBe(id);
  expect(succeed(["info", "2.pandect"]).stdout).toContain(id);
  const args = ["train", "--data", "2.jsonl", "--out", "x.pandect", "--scheme-id", "Zyxwell"];
  expectRefusal(args, "--scheme-id must be 16 hexadecimal digits", 2);
});
