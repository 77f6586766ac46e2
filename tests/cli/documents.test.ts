import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { text as drained } from "node:stream/consumers";
import { beforeAll, expect, test } from "vitest";
import { textRows } from "../package/both-builds.js";
import {
  docx,
  drawLines,
  mail,
  paragraph,
  pdf,
  run,
  scan,
  stored,
  workbook,
  zip,
  type Contents,
} from "../package/documents.js";
import {
  assigned,
  executable,
  expectRefusal,
  folder,
  info,
  model,
  pandect,
  parseRows,
  predict,
  read,
  succeed,
  train,
  write,
} from "./pandect.js";

const fishing = "Fishing vessels shall report their catch of cod and herring under the quota";
const taxes = "The tax rates on income and the duty of each taxpayer";
const picture = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 ID \xff EI Q\n";

function save(files: Record<string, Contents>): void {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    write(name, contents);
  }
}

beforeAll(async () => {
  save({
    "room/fish/Test report.pdf": pdf([drawLines(fishing)]),
    "room/fish/Validation report.pdf": pdf([drawLines(fishing, "again")]),
    "room/fish/note.eml": mail("Quota", fishing, { "act.pdf": pdf([drawLines(fishing, "attached")]) }),
    "room/tax/levy.docx": await docx(paragraph(run(taxes))),
    "room/tax/more.zip": await zip({ "rates.xlsx": await workbook([[taxes, "5"]]) }),
    "room/tax/broken.pdf": "%PDF-1.4",
  });
});

const inRoom = [
  "fish/Test report.pdf",
  "fish/Validation report.pdf",
  "fish/note.eml",
  "fish/note.eml/act.pdf",
  "tax/broken.pdf",
  "tax/levy.docx",
  "tax/more.zip/rates.xlsx",
].map((name) => `room/${name}`);

test("text prints a row for each document, whatever the threads, and exits with 1 if any failed", () => {
  const [one, four] = ["1", "4"].map((threads) => pandect(["text", "room", "--threads", threads]));
  expect([one.status, one.stdout]).toEqual([1, four.stdout]);
  const rows = textRows(["room"]);
  expect(rows.map(({ id }) => id)).toEqual(inRoom);
  expect(rows[0]).toEqual({ id: inRoom[0], text: fishing, warnings: [] });
  expect(rows[3].parent).toBe("room/fish/note.eml");
  expect(rows[4]).toEqual({ id: inRoom[4], error: "the file is damaged, or is not a PDF" });
});

test("predict answers the same documents, and a PDF will do for --data", () => {
  const rows = parseRows(pandect(["predict", "--model", model, "room"]).stdout);
  expect(rows.map(({ id }) => id)).toEqual(inRoom);
  expect(rows[3]).toMatchObject({ parent: "room/fish/note.eml" });
  expect(assigned(rows[3])).toEqual(["fish"]);
  expect(assigned(predict(model, "--data", inRoom[0])[0])).toEqual(["fish"]);
});

test("a path may go on inside an archive, to one document", () => {
  expect(textRows(["room/tax/more.zip/rates.xlsx"])).toMatchObject([{ id: inRoom[6], text: `${taxes}\t5` }]);
});

test("a document that is mostly unread is assigned nothing, and is sorted as unsure", () => {
  write("cover.pdf", pdf([drawLines(fishing), picture, picture]));
  const [row] = predict(model, "cover.pdf", "--ocr", "off");
  expect([assigned(row), row.reason]).toEqual([[], "most of its pages were not read"]);
  expect(row).toMatchObject({ warnings: [expect.stringContaining("2 of 3 pages")] });
  succeed(["sort", "--model", model, "cover.pdf", "--ocr", "off", "--out", "unsure"]);
  expect(readdirSync(join(folder, "unsure/Unsure"))).toEqual(["cover.pdf"]);
});

test("train files each document under its folder, and goes on past one that it cannot read", () => {
  const { stderr } = train("--data", "room", "--out", "room.pandect");
  expect(stderr).toContain("1 document could not be read (first tax/broken.pdf: the file is damaged");
  expect(info("room.pandect")).toMatchObject({ documents: 6, labels: 2 });
});

test("ledgers in labels' folders are documents beside a PDF, however many they are", () => {
  save({
    "books/fish/act.pdf": pdf([drawLines(fishing)]),
    "books/tax/a.csv": `${taxes},5`,
    "books/tax/b.csv": `${taxes},6,due`,
  });
  train("--data", "books", "--min-df", "1", "--out", "books.pandect");
  expect(info("books.pandect")).toMatchObject({ documents: 3, labels: 2 });
});

test("a workbook with a column of texts is a corpus to train on, and one document is not", () => {
  train("--data", write("corpus.xlsx", stored("corpus.xlsx")), "--min-df", "1", "--out", "book.pandect");
  expect(info("book.pandect")).toMatchObject({ documents: 2, labels: 3 });
  expectRefusal(["train", "--data", inRoom[0], "--out", "none.pandect"], "is one document, and no corpus");
});

test("sort gives attachments and members their own places, and leaves nothing else behind", () => {
  succeed(["sort", "--model", model, "room", "--out", "sorted"]);
  const files = readdirSync(join(folder, "sorted"), { recursive: true, encoding: "utf8" });
  expect(
    files
      .filter((name) => name.includes("."))
      .map((name) => name.replace(/.*\//, ""))
      .sort(),
  ).toEqual([
    "Test report.pdf",
    "Validation report.pdf",
    "act.pdf",
    "broken.pdf",
    "index.xlsx",
    "levy.docx",
    "note.eml",
    "rates.xlsx",
  ]);
  expect(files).toContain("Unreadable/broken.pdf");
  expect(read(`sorted/${files.find((name) => name.endsWith("act.pdf"))}`)).toEqual(
    pdf([drawLines(fishing, "attached")]),
  );
});

test("the password is not recorded in a model", () => {
  save({ "locked/fish/act.pdf": stored("locked.pdf"), "locked/tax/levy.txt": taxes });
  succeed(["train", "--method", "svm", "--data", "locked", "--password", "--out", "locked.pandect"], "σκουμπρί\n");
  expect(info("locked.pandect").documents).toBe(2);
  expect(JSON.stringify(info("locked.pandect"))).not.toContain("σκουμπρί");
});

test.each([
  ["crashes", "SIGKILL", "the reader gave up"],
  ["hangs", "SIGSTOP", "got no further in the limit of 3 seconds"],
] as const)("a reader that %s costs only its file", async (_, signal, cause) => {
  write("long.pdf", scan(Array(40).fill("english")));
  const child = spawn(executable, ["text", "long.pdf", inRoom[0], "--threads", "1", "--time-limit", "3"], {
    cwd: folder,
  });
  const [output, ended] = [drained(child.stdout), once(child, "exit")];
  const children = () => execFileSync("sh", ["-c", `cat /proc/${child.pid}/task/*/children`], { encoding: "utf8" });
  // Once it holds so many pages of memory, it is at work on the scan.
  const memory = () =>
    execFileSync("sh", ["-c", `cat /proc/${Number(children())}/statm || true`], { encoding: "utf8", stdio: "pipe" });
  await expect.poll(() => Number(memory().split(" ")[1]), { interval: 20, timeout: 20_000 }).toBeGreaterThan(8000);
  process.kill(Number(children()), signal);
  await ended;
  expect(parseRows(await output)).toMatchObject([{ error: expect.stringContaining(cause) }, { text: fishing }]);
});
