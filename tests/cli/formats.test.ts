import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { type Files, tar, tarHeader, writeFolder, zip } from "./archives";
import { assigned, expectRefusal, fixture, folder, jsonLines, model, predict } from "./pandect";
import { pandect, succeed, train, write } from "./pandect";

const texts = { fish: "cod herring quota", Φόροι: "income tax rate" };
const strays = { ".DS_Store": "\0", "__MACOSX/fish/._1.txt": "\0", "README.md": "about", "fish/Thumbs.db": "\0" };
const under = (top: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${top}/${name}`, content]));

/** Made-up acts in the layout of EURLEX57K: six to train on, four dev and two test. */
const eurlex: Files = { ...strays };
for (const [part, count] of Object.entries({ train: 3, dev: 2, test: 1 })) {
  for (const [label, text] of Object.entries(texts)) {
    for (let number = 0; number < count; number++) {
      const id = `${part}${label}${String(number)}`;
      const act = {
        celex_id: id,
        header: `Act ${part}${number}`,
        recitals: "whereas",
        main_body: [text],
        concepts: [label],
      };
      eurlex[`${part}/${id}.json`] = JSON.stringify(act, null, number);
    }
  }
}
const filed: Files = {
  "fish/1.txt": texts.fish,
  "fish/2.html": `<html><script>income</script><p>On ${texts.fish}`,
  "Φόροι/1.txt": texts.Φόροι,
  "Φόροι/2.txt.gz": gzipSync(`On ${texts.Φόροι}`),
};

const cod = write("cod.txt", "cod quota");
const refuse = (data: string, cause: string, ...more: string[]) => {
  expectRefusal(["train", "--data", data, "--out", "x", ...more], `${data}: ${cause}`);
};

test.each([
  ["eurlex", (name: string) => writeFolder(name, eurlex)],
  ["eurlex.zip", async (name: string) => write(name, await zip(under("dataset", eurlex)))],
  ["eurlex.tar.gz", (name: string) => write(name, gzipSync(tar(under("./dataset", eurlex))))],
])("each option takes its own part of %s, and says so", async (name, make) => {
  await make(name);
  const { stderr } = train("--data", name, "--dev", name, "--out", "parts");
  expect(stderr).toContain(`${name}: read the train part, 6 rows from 6 files`);
  expect(stderr).toContain(`${name}: read the dev part, 4 rows from 4 files`);
  expect(stderr).not.toContain("left out");
  const evaluate = (data: string): unknown =>
    JSON.parse(succeed(["evaluate", "--model", "parts", "--data", data]).stdout);
  expect(evaluate(name)).toMatchObject({ documents: 2, accuracy: 100 });
  expect(evaluate(`${name}/dev`)).toMatchObject({ documents: 4, accuracy: 100 });
  expect(predict("parts", "--data", name).map((row) => row.id)).toEqual(["testfish0", "testΦόροι0"]);
});

test("volumes, chapters and subjects train as a chain, and any one of them as a single level", () => {
  const rows = [
    { text: "cod herring quota", volume: "Sea", chapter: "General", subject: "General" },
    { text: "income tax rate", volume: "Tax", chapter: "General", subject: "Rates" },
  ];
  const others = rows.map((row) => ({ ...row, text: `${row.text} again` }));
  const parts = { "train.jsonl": jsonLines([...rows, ...others]), "test.jsonl.gz": gzipSync(jsonLines(rows)) };
  const data = write("chains.tar", tar(parts));
  expect(train("--data", data, "--out", "chain").stderr).toContain("the task is chain");
  expect(predict("chain", cod)[0]?.labels[2]).toMatchObject({
    id: "Sea › General › General",
    name: "General",
    assigned: true,
    path: [{ name: "Sea" }, { id: "Sea › General", name: "General" }],
  });
  expect(succeed(["evaluate", "--model", "chain", "--data", data]).stdout).toContain('"accuracy":100');

  expect(train("--data", data, "--label-field", "volume", "--out", "volume").stderr).toContain("single-label");
  expect(assigned(predict("volume", cod)[0])).toEqual(["Sea"]);
  expect(succeed(["evaluate", "--model", "volume", "--data", data]).stderr).toContain("lacks most of these labels");
  expectRefusal(["predict", "--model", "chain", "--data", `${data}/dev`], "has no dev part, only train and test");
});

test("folders are labels, and an archive of them reads as they do", async () => {
  const files = { ...filed, ...strays, "fish/empty.txt": "", "fish/scan.pdf": "%PDF", "loose.txt": "cod" };
  const { stderr } = train("--data", writeFolder("filed", files), "--out", "filed.pandect");
  expect(stderr).toContain("1 document could not be read (first fish/scan.pdf");
  expect(stderr).toContain("1 row with no text left out (first in fish/empty.txt)");
  expect(stderr).toContain("1 row with no label left out (first in loose.txt)");
  train("--data", write("filed.zip", await zip(under("top", files))), "--out", "zipped.pandect");
  expect(predict("zipped.pandect", cod)).toEqual(predict("filed.pandect", cod));
  const rows = predict("filed.pandect", "--data", writeFolder("clean", filed));
  expect(rows.map((row) => row.id)).toEqual(Object.keys(filed));
  expect(rows.flatMap(assigned)).toEqual(["fish", "fish", "Φόροι", "Φόροι"]);
});

test("fastText lines train, whatever the file is called", () => {
  const lines = `__label__fish ${texts.fish}\n${texts.Φόροι} __label__Φόροι\n`.repeat(2);
  train(
    "--data",
    writeFolder("fast", { "acts.train": lines, "acts.valid": lines }),
    "--min-df",
    "1",
    "--out",
    "fast.pandect",
  );
  expect(predict("fast.pandect", "--data", write("acts.csv", lines)).flatMap(assigned).join()).toBe(
    "fish,Φόροι,fish,Φόροι",
  );
});

test("a model of numbered features takes nothing else, and a model of text takes none", () => {
  // Only the values tell the labels apart.
  const sparse = write("sparse.txt", `8 2 2\n${"0 0:0.9 1:0.1\n1 0:0.1 1:0.9\n".repeat(4)}`);
  train("--data", sparse, "--dev", sparse, "--out", "sparse");
  expect(succeed(["evaluate", "--model", "sparse", "--data", sparse]).stdout).toContain('"accuracy":100');
  const ofText = "holds text, but the model reads numbered features";
  const acts = fixture("acts.csv");
  expect(pandect(["predict", "--model", "sparse", cod]).stderr).toContain(`cod.txt: ${ofText}`);
  expectRefusal(["evaluate", "--model", "sparse", "--data", acts], ofText);
  expectRefusal(["train", "--data", sparse, "--dev", acts, "--out", "x"], ofText);
  expectRefusal(["train", "--data", sparse, acts, "--out", "x"], "some rows hold text, and others numbered features");
  expectRefusal(["predict", "--model", model, "--data", sparse], "holds numbered features, but the model reads text");
});

const classes = fixture("parquet/classes.parquet");

test.each([
  ["label", "fish"],
  ["several", "fish"],
  ["plain", "7"],
  ["names", "a"],
])("the Parquet column %s gives the label %s", (column, label) => {
  const { stderr } = train("--data", classes, "--label-field", column, "--out", "parquet");
  expect(stderr).toContain("1 row with no text left out (first in row 6)");
  expect(stderr).toContain(`1 row with no label left out (first in row ${column === "several" ? "6" : "5"})`);
  expect(assigned(predict("parquet", cod)[0])).toEqual([label]);
});

test("a bad Parquet file is refused with its row", () => {
  refuse(classes, 'row 3: "beyond" is 2, a class that the file does not name', "--label-field", "beyond");
  refuse(classes, 'row 1: "nested" must hold strings or whole numbers', "--label-field", "nested");
  refuse(classes, 'no row has the field "body"; name it with --text-field', "--text-field", "body");
  refuse(write("cut.parquet", readFileSync(classes).subarray(0, -9)), "the file is damaged, cut short or not Parquet");
  refuse(fixture("parquet/bomb.parquet"), "unpacks to more than the limit of 1000 times its size");
});

const packed = gzipSync(tar(filed), { level: 0 });
const flipped = packed.map((byte, at) => (at === packed.indexOf("herring") ? byte ^ 1 : byte));

test.each<[string, string, Uint8Array]>([
  ["cut.tgz", "the file is damaged or cut short", packed.subarray(0, -4)],
  ["flipped.tgz", "the file is damaged or cut short", flipped],
  ["text.zip", "the file is damaged or cut short", Buffer.from("no archive")],
  ["bomb.tar", "unpacks to more than the limit of 4096 MiB", tarHeader("a/1.txt", 2 ** 32 + 1)],
  ["deep.tar", "a: folders nest deeper than the limit of 32 levels", tar({ [`${"a/".repeat(33)}1.txt`]: "cod" })],
  ["strays.tar", "holds no files", tar(strays)],
  ["nested.tar", "holds no documents or corpus files, only such as in.tar", tar({ "in.tar": tar(filed) })],
  ["latin.tar", "a/1.txt: line 1: the text is not UTF-8", tar({ "a/1.txt": Buffer.from("décret", "latin1") })],
  ["json.tar", "1.json: the file is not one whole JSON object", tar({ "1.json": '{\n"text": "cod",\n' })],
  ["rows.tar", "a.jsonl: line 2: JSON Lines needs one", tar({ "a.jsonl": '{"text":"cod"}\ncod' })],
  [
    "two.tar",
    "holds more than one corpus, such as a/train.csv and b/train.csv",
    tar({ ...under("a", { "train.csv": "", "test.csv": "" }), ...under("b", { "train.csv": "", "test.csv": "" }) }),
  ],
])("the archive %s is refused: %s", (name, cause, content) => {
  refuse(write(name, content), cause);
});

test("an archive of more than a million files is refused", () => {
  const thousand = gzipSync(Buffer.concat(Array<Buffer>(1000).fill(tarHeader(".a", 0))));
  const crowd = write("crowd.tgz", Buffer.concat(Array<Buffer>(1001).fill(thousand)));
  refuse(crowd, "holds more than the limit of 1,000,000 files");
});

test("a folder that links to itself is refused", () => {
  symlinkSync("..", join(folder, writeFolder("loop", filed), "fish/up"));
  refuse("loop", "fish: folders nest deeper than the limit of 32 levels");
});
