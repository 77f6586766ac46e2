import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, watch } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeFolder } from "./archives";
import { madeUp } from "./made-up";
import { acts, executable, expectRefusal, folder, model, pandect, parseRows, read, succeed, write } from "./pandect";

const filed = Object.fromEntries(
  madeUp(1)
    .rows(20)
    .map(({ text, labels }, row) => [`${labels.join()}/${row}.txt`, text]),
);
const filesIn = (name: string) => readdirSync(join(folder, name), { recursive: true, encoding: "utf8" }).sort();

test("train --out replaces a model or an empty file, and nothing else", () => {
  const data = writeFolder("filed", filed);
  for (const out of ["filed/fish/0.txt", write("notes.pandect", "my notes")]) {
    const before = read(out);
    expectRefusal(["train", "--data", data, "--out", out], `${out}: is not a model, so it will not be replaced`);
    expect(read(out)).toEqual(before);
  }
  for (const out of [write("empty", ""), write("cut.pandect", readFileSync(model).subarray(0, 50))]) {
    succeed(["train", "--data", data, "--out", out]);
    succeed(["info", out]);
  }
});

describe("a study", () => {
  const study = (data: string, out: string) => ["study", "--data", data, "--methods", "svm", "--out", out];

  test.each([
    ["report.html", "<p>Our annual report"],
    ["results.json", '[{"method": "ours"}]'],
    ["work/corpus.json", "{}"],
    ["models/svm-tfidf.pandect", readFileSync(model)],
  ])("does not replace someone else's %s", (name, content) => {
    const out = writeFolder(`theirs-${name.replace(/\W/g, "")}`, { [name]: content });
    const { stderr, status } = pandect(study(writeFolder("apart", filed), out));
    expect(stderr).toContain("was not written by a study, so it will not be replaced");
    expect(status).toBe(1);
    expect(read(`${out}/${name}`)).toEqual(Buffer.from(content));
  });

  test.each(["within/study", "same"])("in %s does not read its own files as documents", (out) => {
    const data = writeFolder(out.split("/")[0], filed);
    succeed(study(data, out));
    const { stderr } = succeed(study(data, out));
    expect(stderr).toContain("read 20 rows from 20 files");
    expect(stderr).toContain("kept from the earlier study");
    expect(stderr).not.toContain("left out");
  });
});

describe("predict answers the other files when one cannot be read", () => {
  const files = { "a.txt": "cod quotas", "b.txt": Buffer.from("décret", "latin1"), "c.pdf": "%PDF", "d.txt": "tax" };
  writeFolder("pile", files);
  const paths = Object.keys(files).map((name) => `pile/${name}`);

  test.each([
    ["named one by one", paths, "pile/"],
    ["in a folder", ["pile"], "pile/"],
    ["as a corpus", ["--data", "pile"], ""],
  ])("%s", (_, documents, prefix) => {
    const { stdout, stderr, status } = pandect(["predict", "--model", model, ...documents]);
    expect(parseRows(stdout)).toEqual([
      expect.objectContaining({ id: `${prefix}a.txt`, words: { read: 2, known: 2 } }),
      { id: `${prefix}b.txt`, labels: [], error: expect.stringContaining("line 1: the text is not UTF-8") },
      { id: `${prefix}c.pdf`, labels: [], error: expect.stringContaining("is not a PDF") },
      expect.objectContaining({ id: `${prefix}d.txt`, words: { read: 1, known: 1 } }),
    ]);
    expect(stderr).toContain("1 other file could not be read either");
    expect(status).toBe(1);
  });

  test("and says so in CSV and in the table", () => {
    const run = (format: string) =>
      pandect(["predict", "--model", model, "absent.txt", acts, "--format", format]).stdout;
    expect(run("csv")).toContain("\nabsent.txt,,,,,,not read: cannot be read: No such file or directory\na1,fish,");
    expect(run("table")).toMatch(/^absent.txt\n {2}Not read: cannot be read/);
  });
});

describe("site", () => {
  const site = (out: string) => ["site", "--model", model, "--out", out];

  test("clears the hidden copy that an interrupted run of an earlier release left", () => {
    writeFolder("left", { ".4711.part/0": readFileSync(model), ".well-known/a.part": "theirs" });
    succeed(site("left"));
    expect(filesIn("left").filter((name) => name.startsWith("."))).toEqual([".well-known", ".well-known/a.part"]);
  });

  test.skipIf(process.platform !== "linux")("puts no hidden file into a new site at any moment", async () => {
    const seen: string[] = [];
    const watcher = watch(join(folder, writeFolder("watched", { CNAME: "" })), (_, name) => seen.push(name ?? ""));
    await once(spawn(executable, site("watched"), { cwd: folder }), "close");
    await expect.poll(() => seen).toContain("models.json");
    watcher.close();
    expect(seen.filter((name) => name.startsWith("."))).toEqual([]);
  });
});
