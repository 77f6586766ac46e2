import { describe, expect, test } from "vitest";
import type { Run } from "../../web/report/study";
import { madeUp, strangers } from "./made-up";
import { assigned, expectRefusal, info, jsonLines, predict, read, succeed, write } from "./pandect";

describe("with labels drawn by lot", () => {
  const { below, noise } = madeUp(1);
  const rows = Array.from({ length: 90 }, () => ({ text: noise(40), label: `label-${below(3)}` }));
  const once = write("once.jsonl", jsonLines(rows));
  const drafts = (row: (typeof rows)[0]) => [10, 11, 12].map((n) => ({ ...row, text: `Draft ${n}: ${row.text}` }));

  test.each([
    ["twice", [...rows, ...rows]],
    ["drafts", rows.flatMap(drafts)],
  ])("the card and a study of %s stay near chance", (name, corpus) => {
    const data = write(`${name}.jsonl`, jsonLines(corpus));
    succeed(["train", "--data", data, "--out", "lot.pandect"]);
    const card = info("lot.pandect");
    expect(card).toMatchObject({ documents: corpus.length, copies: corpus.length - 90 });
    expect(card.figures.accuracy).toBeLessThan(50);

    succeed(["study", "--data", data, "--methods", "svm,knn", "--out", name]);
    for (const run of JSON.parse(read(`${name}/results.json`).toString()) as Run[]) {
      expect(run.validation.mean).toBeLessThan(50);
      expect(run.metrics.documents).toBe(18);
      expect(run.metrics.accuracy).toBeLessThan(65);
    }
  });

  test("the training documents as --dev give a warning, and no figure from them", () => {
    const { stderr } = succeed(["train", "--data", once, "--dev", once, "--out", "dev.pandect"]);
    expect(stderr).toContain("warning: 90 dev documents left out as a copy");
    expect(info("dev.pandect").measured_on).toBe("90 held-out training documents");
    expect(info("dev.pandect").figures.accuracy).toBeLessThan(50);
  });

  test("a study's given test documents are also measured without the copies among them", () => {
    const fresh = Array.from({ length: 30 }, () => ({ text: noise(40), label: `label-${below(3)}` }));
    const held = write("held.jsonl", jsonLines([...rows.slice(0, 10).flatMap(drafts), ...fresh]));
    const { stdout } = succeed(["study", "--data", once, "--test", held, "--methods", "svm", "--out", "given"]);
    expect(stdout).toContain("accuracy without copies");
    const [run] = JSON.parse(read("given/results.json").toString()) as Run[];
    expect(run.without_copies?.documents).toBe(30);
    expect(run.without_copies?.accuracy).toBeLessThan((run.metrics.accuracy ?? 0) - 10);
  });
});

test("train, info and evaluate give an interval, and what the commonest label alone gets", () => {
  const data = write("few.jsonl", jsonLines(madeUp(2).rows(12, ["fish", "fish", "tax"])));
  const line = "accuracy 100.0 (95% interval 75.8 to 100.0; the commonest label alone gets 66.7)";
  expect(succeed(["train", "--data", data, "--out", "few.pandect"]).stderr).toContain(line);
  expect(succeed(["info", "few.pandect"]).stdout).toContain(line);
  expect(info("few.pandect")).toMatchObject({ intervals: { accuracy: [75.75, 100] }, baselines: { accuracy: 66.67 } });
  expect(JSON.parse(succeed(["evaluate", "--model", "few.pandect", "--data", data]).stdout)).toMatchObject({
    accuracy_low: 75.75,
    accuracy_high: 100,
    accuracy_baseline: 66.67,
    zero_accuracy: null,
  });
});

test("one label is refused", () => {
  const data = write("one.jsonl", jsonLines(madeUp(3).rows(10, ["fish"])));
  for (const command of ["train", "study"]) {
    expectRefusal([command, "--data", data, "--out", "one"], "a model needs at least two labels");
  }
});

describe("a model of two labels and thirty documents", () => {
  const { rows, act } = madeUp(4);
  succeed(["train", "--data", write("two.jsonl", jsonLines(rows(30))), "--out", "two.pandect"]);
  const others = Object.entries(strangers).map(([name, text]) => write(`${name}.txt`, text));

  test("files its own kind, and gives a stranger nothing but a reason", () => {
    const [own, ...rest] = predict("two.pandect", write("own.txt", act("tax")), ...others);
    expect(assigned(own)).toEqual(["tax"]);
    expect(rest.map(assigned)).toEqual([[], []]);
    expect(rest.map(({ reason }) => reason)).toEqual(Array(2).fill("none of the model's labels fits the text"));
  });

  test("takes the best label with --always-assign", () => {
    expect(predict("two.pandect", ...others, "--always-assign").flatMap(assigned)).toHaveLength(2);
    const data = write("lease.jsonl", jsonLines(["fish", "tax"].map((label) => ({ text: strangers.lease, label }))));
    const accuracy = (...more: string[]) =>
      JSON.parse(succeed(["evaluate", "--model", "two.pandect", "--data", data, ...more]).stdout).accuracy;
    expect([accuracy(), accuracy("--always-assign")]).toEqual([0, 50]);
  });
});
