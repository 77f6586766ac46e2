import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { writeFolder } from "./archives";
import { madeUp } from "./made-up";
import { expectRefusal, folder, jsonLines, pandect, predict, read, succeed, write } from "./pandect";

const contents = (model: string) => gunzipSync(read(model)).toString();
const { rows, act } = madeUp(1);

test("--encoding is for the corpus, and spoils neither the list of names nor the labels", () => {
  const sheet = rows(12).map(({ text, labels }) => `For Jäckel and Noëlle ${text},${labels.join()}`);
  const data = write("excel.csv", Buffer.from(["text,labels", ...sheet].join("\r\n"), "latin1"));
  const common = ["train", "--data", data, "--encoding", "windows-1252", "--out", "excel.pandect"];
  const labels = write("labels.tsv", "id\tname\nfish\tPêche\ntax\tImpôts\n");
  succeed(common);
  expect(contents("excel.pandect")).toMatch(/jackel/);
  succeed([...common, "--labels", labels, "--exclude-words", write("names.txt", "Jäckel\nNoëlle\n")]);
  expect(contents("excel.pandect")).not.toMatch(/ckel|noelle/i);
  expect(predict("excel.pandect", write("cod.txt", act("fish")))[0].labels[0].name).toBe("Pêche");

  const latin = write("latin.txt", Buffer.from("Jäckel", "latin1"));
  expectRefusal([...common, "--exclude-words", latin], "latin.txt: line 1: the text is not UTF-8; save it as UTF-8");
});

describe("folders of clients inside the labels' folders", () => {
  const files = rows(16).map(({ text, labels }, row) => {
    const client = row % 4 < 2 ? "Quorvane Ltd" : "Zyxwell";
    return [`${labels.join()}/${client}/${row}.txt`, `For ${client}: ${text}`];
  });
  const data = writeFolder("Zyxwell-matters", Object.fromEntries(files));
  const list = write("Quorvane.txt", "QUORVANE\nZyxwell\nFinchmore\n");
  const command = ["train", "--data", data, "--out", "matters.pandect"];

  test("are not labels, and an excluded name is nowhere in the file", () => {
    const { stderr } = succeed([
      ...command,
      "--exclude-words",
      list,
      "--title",
      "For Zyxwell",
      "--notes",
      "Quorvane's",
    ]);
    expect(contents("matters.pandect")).not.toMatch(/quorvane|zyxwell/i);
    expect(stderr).toContain("16 documents, 2 labels");
    expect(stderr).toContain('1 excluded name matched nothing, so check the spelling: "Finchmore"');
  });

  test("are labels on request, where a search finds them, unless they are excluded", () => {
    expect(succeed([...command, "--subfolder-labels"]).stderr).toContain("the task is chain");
    expect(succeed(["info", "matters.pandect", "--search", "Quorvane's"]).stdout).toMatch(
      /^label +fish › Quorvane Ltd$/m,
    );
    expect(succeed(["info", "matters.pandect", "--search", "Finchmore"])).toMatchObject({
      stdout: "",
      stderr: "pandect: the model holds no such word\n",
    });
    const { stderr, status } = pandect([...command, "--subfolder-labels", "--exclude-words", list]);
    expect(stderr).toContain('the label "fish › Quorvane Ltd" would give away the excluded name "QUORVANE"');
    expect(status).toBe(1);
  });

  test("stay out of all that a study writes", () => {
    succeed(["study", "--data", data, "--exclude-words", list, "--methods", "svm", "--out", "study"]);
    expect(contents("study/models/svm-tfidf.pandect")).not.toMatch(/quorvane|zyxwell/i);
    const steps = readdirSync(join(folder, "study/work")).map((step) => `work/${step}`);
    expect(steps).not.toEqual([]);
    for (const file of ["report.html", "results.json", ...steps]) {
      expect(read(`study/${file}`).toString(), file).not.toMatch(/quorvane|zyxwell|finchmore/i);
    }
  });
});

test("a name in two drafts of one letter stays out of the model", () => {
  const letter = `Dear Ms Harrowby, ${act("tax")}`;
  const drafts = [letter, `Second draft. ${letter} Yours truly`].map((text) => ({ text, labels: ["tax"] }));
  succeed(["train", "--data", write("drafts.jsonl", jsonLines([...rows(10), ...drafts])), "--out", "drafts.pandect"]);
  expect(contents("drafts.pandect")).not.toMatch(/harrowby/i);
});
