import { expect } from "@playwright/test";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { docx, drawLines, pdf } from "../package/documents.js";
import { jsonLines, markup, pandect } from "../package/models.js";
import { fishing, privacy, taxes, threeFormats } from "./acts.js";
import { test } from "./site.js";
import { breakWorker, button, correct, download, drop, expectBatch, open, rowOf, tableRows } from "./user.js";

test.beforeEach(async ({ page, site }) => {
  site.offer("topics");
  await open(page, site);
});

test("PDF, Word and HTML files are dropped, corrected and exported", async ({ page, disk }) => {
  await drop(page, disk.save(await threeFormats()));
  await expect(tableRows(page)).toHaveText([/quota.pdf.*fisheries/, /levy.docx.*taxation/, /consent.html.*data prot/]);
  await correct(page, "levy.docx", "taxation", "παιδεία");
  await expectBatch(page, "2 to review, 1 reviewed");

  const sheet = await download(page, "Export CSV");
  const answered = expect.stringMatching(/^topics \(auto \d{8}\)$/);
  const lines = sheet.text.replaceAll(/\d+%/g, "%").split("\r\n");
  expect(lines.map((line) => line.split(",", 9).join())).toEqual([
    "\uFEFFid,file,labels,names,confidence,status,added,rejected,note",
    "quota.pdf,,fish,fisheries,%,To review,,,",
    "levy.docx,,schools,παιδεία,,Reviewed,παιδεία,taxation,",
    "consent.html,,data,data protection,%,To review,,,",
    "",
  ]);
  const sha256 = createHash("sha256")
    .update(readFileSync(join(disk.folder, "levy.docx")))
    .digest("hex");
  expect([lines[0], lines[2]].map((line) => line.split(",").slice(9))).toEqual([
    ["model", "copy_of", "sha256"],
    [answered, "", sha256],
  ]);

  const exported = await download(page, "Export JSON Lines");
  expect(JSON.parse(exported.text.split("\n")[1])).toEqual({
    id: "levy.docx",
    labels: ["schools"],
    names: ["παιδεία"],
    reviewed: true,
    status: "Reviewed",
    model: answered,
    sha256,
    text: `This act concerns ${taxes}`,
  });
  const model = join(disk.folder, "again.pandect");
  pandect("train", "--data", disk.write(exported.name, exported.bytes), "--out", model);
  expect(JSON.parse(pandect("info", model, "--format", "json"))).toMatchObject({ documents: 3, labels: 3 });
});

test("a folder is read to any depth, without its clutter", async ({ page, disk }) => {
  disk.save({ "acts/10.txt": taxes, "acts/2.txt": fishing, "acts/old/1.txt": privacy, "acts/~$lock.docx": "" });
  await drop(page, [join(disk.folder, "acts")]);
  await expectBatch(page, "3 to review");
  await expect(tableRows(page).getByRole("rowheader")).toHaveText(["acts/2.txt", "acts/10.txt", "acts/old/1.txt"]);
});

test("a dropped folder is read whole, though the browser lists it in parts", async ({ page, disk }) => {
  disk.save(Object.fromEntries(Array.from({ length: 123 }, (_, number) => [`acts/${number}.txt`, taxes])));
  await drop(page, [join(disk.folder, "acts")]);
  await expectBatch(page, "123 to review");
});

test("each bad file gets its own message, and the batch and its corrections go on", async ({ page, disk }) => {
  await drop(page, disk.save({ "first.txt": taxes }));
  await correct(page, "first.txt", "taxation", "fisheries");

  const key = `<${"ab".repeat(32)}>`;
  const lock = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >> /ID [${key} ${key}]`;
  const bad = [
    ["scan.pdf", pdf([""]), "has no text"],
    ["locked.pdf", pdf([drawLines(fishing)], { trailer: lock }), "password-protected"],
    ["old.doc", Buffer.from("d0cf11e0a1b11ae1", "hex"), "save it as .docx or PDF"],
    ["photo.png", Buffer.from("89504e470d0a1a0a", "hex"), "is a scan"],
    ["swollen.docx", await docx(" ".repeat(2 ** 27)), "the limit of 128 MiB"],
    ["deep.html", "<div>".repeat(10_000), "the limit of 2048 levels"],
    ["quote.csv", 'id,text\n1,"cod', "a quoted cell is not closed"],
  ] as const;
  await drop(page, disk.save({ ...Object.fromEntries(bad), ...(await threeFormats()) }));
  for (const [name, , cause] of bad) await expect(rowOf(page, name)).toContainText(cause);
  await expectBatch(page, "3 to review, 1 reviewed, 7 failed");
  await expect(rowOf(page, "first.txt")).toContainText("fisheries");
});

test("no message names a flag or an option that the page lacks", async ({ page, disk }) => {
  await drop(
    page,
    disk.save({ "old.txt": Buffer.from("pêche", "latin1"), "zero.txt": "a\0b", "body.jsonl": '{"body": "cod"}' }),
  );
  await expectBatch(page, "3 failed");
  await expect(tableRows(page)).toHaveText(Array(3).fill(/in the reading options\./));
  await expect(page.locator("main")).not.toContainText(/--\w|command line|textField/);
});

test("a table that is not UTF-8 is read once its encoding is named", async ({ page, disk }) => {
  const ships = Buffer.from("f0ebefdfef20ebe9ecddede1f220edE1f5f4e9eafcf220f6eff1f4dfef", "hex");
  await drop(page, disk.save({ "excel.csv": Buffer.concat([Buffer.from("ID; Text \r\n07;"), ships]) }));
  await expect(rowOf(page, "excel.csv")).toContainText("not UTF-8");
  await page.getByText("Reading options", { exact: true }).click();
  await page.getByLabel("Encoding").selectOption("windows-1253");
  await button(page, "Try the failed ones again").click();
  await expect(tableRows(page)).toHaveText([/07.*excel.csv.*ναυτιλία/]);
});

test("the table sorts and filters, exports what it shows, and forgets its filters with the list", async ({
  page,
  disk,
}) => {
  const texts = { a: `${fishing} trawler net`, b: "this act concerns", c: `${taxes} refund` };
  await drop(page, disk.save({ "t.jsonl": jsonLines(Object.entries(texts).map(([id, text]) => ({ id, text }))) }));
  await expectBatch(page, "3 to review");
  const names = tableRows(page).getByRole("button");

  await page.getByLabel("Order").selectOption({ label: "Least certain first" });
  await expect(names.first()).toHaveText("b");
  await page.getByLabel("Order").selectOption({ label: "Name, Z to A" });
  await expect(names).toHaveText(["c", "b", "a"]);
  await button(page, "Document").click();
  await expect(names).toHaveText(["a", "b", "c"]);

  await page.getByRole("combobox", { name: "Topic" }).fill("taxa");
  await page.keyboard.press("Enter");
  await expect(names).toHaveText(["c"]);
  expect((await download(page, "Export CSV (1 shown)")).text.trim().split("\n")).toHaveLength(2);

  await page.getByLabel("Name", { exact: true }).fill("c");
  await button(page, "Clear the list").click();
  await drop(page, disk.save({ "new.txt": fishing }));
  await expect(names).toHaveText(["new.txt"]);
  await button(page, "Undo").click();
  await expectBatch(page, "4 to review");
});

test("a batch of 1,000 is cancelled and resumed, and keeps its corrections", async ({ page, disk }) => {
  await drop(page, disk.save({ "first.txt": taxes }));
  await correct(page, "first.txt", "taxation", "fisheries");
  // The classifier and the learner hold their answers back, so that the batch cannot end before Cancel is pressed.
  await page.locator(".moved[aria-busy=false]").waitFor({ state: "attached" });
  const [classifier, learner] = [page.workers()[0], page.workers().at(-1)!];
  for (const worker of [classifier, learner]) {
    await worker.evaluate(() => {
      const answer = self.postMessage.bind(self);
      const released = new Promise((release) => Object.assign(self, { release }));
      self.postMessage = (message) => void released.then(() => answer(message));
    });
  }

  const rows = Array.from({ length: 1000 }, (_, row) => ({ text: `${fishing} ${row}` }));
  await drop(page, disk.save({ "many.jsonl": jsonLines(rows) }));
  await page.getByText("Filing: 1 of 1,001").waitFor();
  await button(page, "Cancel").click();
  await classifier.evaluate("self.release()");
  // Those that were already with the classifier are finished: one for each worker.
  await page.getByText(/Cancelled after [2-4] of 1,001/).waitFor();

  await button(page, "Resume").click();
  await learner.evaluate("self.release()");
  await expectBatch(page, "1,000 to review, 1 reviewed");
  await expect(tableRows(page)).toHaveCount(50);
  await button(page, "Next page").click();
  await expect(page.getByText("51–100 of 1,001")).toBeVisible();
});

test("a crashed classifier or reader costs one document, and no correction", async ({ page, disk }) => {
  await drop(page, disk.save({ "first.txt": taxes }));
  await expectBatch(page, "1 to review");
  await breakWorker(page.workers()[0]);
  await drop(page, disk.save({ "second.txt": fishing, "third.txt": privacy }));
  await expectBatch(page, "2 to review, 0 reviewed, 1 failed");
  await expect(rowOf(page, "second.txt")).toContainText("classifier's worker crashed");
  await button(page, "Try the failed ones again").click();
  await expectBatch(page, "3 to review, 0 reviewed, 0 failed");
  await correct(page, "first.txt", "taxation", "fisheries");
  await page.locator(".moved[aria-busy=false]").waitFor({ state: "attached" });

  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (this: Worker) {
      Worker.prototype.postMessage = postMessage;
      this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
    };
  });
  await drop(page, disk.save({ "fourth.pdf": pdf([drawLines(fishing, "net")]) }));
  await expect(rowOf(page, "fourth.pdf")).toContainText("reader's worker crashed");

  await button(page, "Try the failed ones again").click();
  await expectBatch(page, "3 to review, 1 reviewed, 0 failed");
  await expect(rowOf(page, "first.txt")).toContainText("fisheries");
});

test("markup and formulas in names, text and labels stay text", async ({ page, disk }) => {
  const name = "=1+1 <img src=x onerror=alert(1)>.txt";
  await drop(page, disk.save({ [name]: `tag element attribute bracket script entity ${markup}` }));
  await correct(page, name, markup, "=SUM(2)");
  await button(page, name).click();
  await expect(page.getByRole("region", { name: "The document's text" })).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
  await button(page, "All documents").click();
  expect((await download(page, "Export CSV")).text).toContain(`\n'${name},,'=SUM(2),'=SUM(2),`);
});

test.describe("where the decimal mark is a comma", () => {
  test.use({ locale: "el-GR" });

  test("the sheet is divided by semicolons, as Excel there expects", async ({ page, disk }) => {
    await drop(page, disk.save({ "a;b.txt": taxes }));
    await expectBatch(page, "1 to review");
    expect((await download(page, "Export CSV")).text).toContain('\n"a;b.txt";;tax;taxation;');
  });
});
