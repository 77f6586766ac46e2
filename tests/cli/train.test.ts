import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { acts, assigned, fixture, info, jsonLines, parseRows, predict, read, succeed, train, write } from "./pandect";

describe.each(["svm", "parabel", "bonsai", "random-forest", "logistic", "knn", "mlp"])("%s", (method) => {
  const command = ["train", "--data", acts, "--method", method, "--leaf-labels", "2"];

  test("files new documents under the topics that it learned", () => {
    expect(succeed([...command, "--out", "new.pandect"]).stdout).toBe("");
    const rows = predict(
      "new.pandect",
      write("en.txt", "cod quotas for fishing vessels"),
      write("el.txt", "ΠΡΟΣΩΠΙΚΩΝ ΔΕΔΟΜΕΝΩΝ"),
    );
    expect(rows.map((row) => row.labels[0]?.id)).toEqual(["fish", "data"]);
  });

  test("writes the same file on one thread and on two", () => {
    succeed([...command, "--seed", "7", "--threads", "1", "--out", "one.pandect"]);
    succeed([...command, "--seed", "7", "--threads", "2", "--out", "two.pandect"]);
    expect(read("one.pandect")).toEqual(read("two.pandect"));
  });
});

const storedModels = ["format-1", "format-2"].flatMap((version) =>
  readdirSync(fixture(version)).flatMap((name) => (name.endsWith(".pandect") ? `${version}/${name}` : [])),
);

test.each(storedModels)("%s predicts as it did when it was written", (name) => {
  const expected = parseRows(readFileSync(fixture(name.replace(".pandect", ".jsonl")), "utf8")).map((row) => ({
    id: row.id,
    labels: row.labels.map((label) => ({ ...label, score: expect.closeTo(label.score, 4) as number })),
  }));
  expect(predict(fixture(name), "--data", acts, "--top", "2")).toMatchObject(expected);
});

test("the card counts every --data file and names files without their folders", () => {
  const more = write("more.csv", "text,label\nmining permits,mines\n");
  const dev = write("dev.csv", "text,label\nherring nets,fish\ntax returns,tax\n");
  train("--data", acts, more, "--dev", dev, "--title", "Made-up acts", "--out", "card.pandect");
  expect(info("card.pandect")).toMatchObject({
    title: "Made-up acts",
    method: "svm",
    task: "multi-label",
    documents: 13,
    labels: 5,
    data: [
      { name: "acts.csv", documents: 12 },
      { name: "more.csv", documents: 1 },
    ],
    measured_on: "2 dev documents",
    command: "pandect train --data acts.csv more.csv --dev dev.csv --method svm",
  });
});

test("info warns that a model gives away words, and --exclude-words keeps one out of the file", () => {
  train("--data", acts, "--out", "all.pandect");
  expect(succeed(["info", "all.pandect"]).stdout).toContain("gives away words");
  expect(succeed(["info", "all.pandect", "--vocabulary"]).stdout.split("\n")).toContain("herring");
  expect(gunzipSync(read("all.pandect")).includes("herring")).toBe(true);

  train("--data", acts, "--exclude-words", write("names.txt", "Herring\n"), "--out", "less.pandect");
  expect(gunzipSync(read("less.pandect")).includes("herring")).toBe(false);
});

test("train, info and site warn of a model that keeps single documents' word counts", () => {
  const warning = "word counts of single training documents";
  expect(succeed(["train", "--method", "knn", "--data", acts, "--out", "knn.pandect"]).stderr).toContain(warning);
  expect(succeed(["info", "knn.pandect"]).stdout).toContain(warning);
  expect(succeed(["site", "--model", "knn.pandect", "--out", "knn-site"]).stderr).toContain(warning);
  expect(info("knn.pandect")).toMatchObject({ keeps_documents: true });
  expect(train("--data", acts, "--out", "plain.pandect").stderr).not.toContain(warning);
});

test("a name in one document is not in the file, even if that document counts three times and is in --dev", () => {
  const client = write("client.csv", "text,label\nZyxwell cod quotas of Zyxwell,fish\n");
  succeed(["train", "--data", acts, client, "--dev", client, "--out", "planted.pandect"]);
  expect(gunzipSync(read("planted.pandect")).toString()).not.toMatch(/yxwell/i);
});

test("labels are opaque strings, and the JSON number 7 is 7", () => {
  const labels = ["aid, State", "07", 7, "Φόροι"];
  const rows = labels.map((label, at) => ({ text: `topic${String(at)} matter${String(at)}`, labels: [label] }));
  const corpus = write("opaque.jsonl", jsonLines(rows));
  train("--data", corpus, "--min-df", "1", "--out", "opaque.pandect");
  const answers = predict("opaque.pandect", "--data", corpus);
  expect(answers.map(assigned)).toEqual([["aid, State"], ["07"], ["7"], ["Φόροι"]]);
});

test("labels that differ only in case, accents or a full stop stay apart, with a warning", () => {
  const labels = ["décret", "décret", "DÉCRET", "de\u0301cret", "décret.", "1.11", "11.1"];
  const corpus = write("spelling.jsonl", jsonLines(labels.map((label, row) => ({ text: `an act no${row}`, label }))));
  const { stderr } = train("--data", corpus, "--out", "spelling.pandect");
  expect(stderr).toContain('3 labels spelled almost like another, and kept apart (first "décret" and "DÉCRET")');
  expect(info("spelling.pandect")).toMatchObject({ labels: 6 });
});

test("rows with no text or no label are left out and counted", () => {
  const corpus = write("gaps.csv", `${readFileSync(acts, "utf8")}b1,,tax\nb2,cod,\nb3,cod,\na1,cod,fish\n`);
  const { stderr } = train("--data", corpus, "--out", "gaps.pandect");
  expect(stderr).toContain("gaps.csv: 1 row with no text left out (first on line 14)");
  expect(stderr).toContain("gaps.csv: 2 rows with no label left out (first on line 15)");
  expect(stderr).toContain("gaps.csv: 1 row with a repeated id (first on line 17)");
  expect(info("gaps.pandect")).toMatchObject({ documents: 13 });
});

test("one name under two parents stays two labels", () => {
  const labels = write("twice.csv", "id,name,parent\nsea,Sea,\nland,Land,\nfish,General,sea\nwaste,General,land\n");
  train("--data", acts, "--labels", labels, "--out", "twice.pandect");
  const general = predict("twice.pandect", write("cod.txt", "cod"))[0]?.labels.filter(({ name }) => name === "General");
  expect(general).toMatchObject([
    { id: "fish", path: [{ id: "sea" }] },
    { id: "waste", path: [{ id: "land" }] },
  ]);
});
