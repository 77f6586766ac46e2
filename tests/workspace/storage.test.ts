import { openDB } from "idb";
import { expect, test } from "vitest";
import { readWorkspace, writeWorkspace } from "../../web/app/storage/workspace-file.js";
import { Browser, Desk, textFile } from "./browser.js";

const model = (contents: string) => ({
  scheme: "ours",
  title: "Ours",
  file: new Blob([contents]),
  isTransformer: false,
  readsWords: false,
});

const modelsOf = ({ workspace }: Desk) =>
  Promise.all([...workspace.schemes.ownModels().values()].map(({ file }) => file.text()));

async function working(remember: boolean, browser = new Browser()) {
  const tab = await browser.open();
  tab.workspace.settings.set("remember", remember);
  await tab.add(textFile("lease.txt", "rent is due"), { name: "photo.png", bytes: "" });
  tab.expect(textFile("late.txt", "cod"));
  tab.confirm("lease.txt");
  tab.workspace.schemes.adopt(model("weights"));
  await browser.settle();
  return { browser, tab };
}

const everyFile = ["lease.txt: fish (confirmed)", "photo.png (failed)", "late.txt (unread)"];

test.each([false, true])("every file comes back, and its text and the models if remember is %s", async (remember) => {
  const later = await (await working(remember)).browser.restart();
  expect(later.lines()).toEqual(everyFile);
  expect([later.texts(), await modelsOf(later)]).toEqual(remember ? [["rent is due"], ["weights"]] : [[], []]);
});

test("a new tab shows the texts and models that only another tab has, and follows its changes", async () => {
  const { browser, tab } = await working(false);
  const second = await browser.open();
  expect([second.texts(), await modelsOf(second)]).toEqual([["rent is due"], ["weights"]]);
  tab.workspace.documents.clear();
  second.hear();
  expect([second.lines(), second.texts()]).toEqual([["lease.txt: fish (confirmed)"], []]);
});

test("a tab that has not heard of a confirmation cannot overwrite or undo it", async () => {
  const { browser, tab } = await working(false);
  await tab.add(textFile("act.txt", "cod"));
  const second = await browser.open();
  tab.confirm("act.txt");
  second.judge("act.txt", "reject", "fish");
  await browser.settle();
  second.travel("undo");
  expect((await browser.restart()).lines()).toContain("act.txt: fish (confirmed)");
});

test.each([
  ["unticking", ({ workspace }: Desk) => workspace.settings.set("remember", false), 2, [], []],
  ["clearing the list", ({ workspace }: Desk) => workspace.documents.clear(), 1, [], ["weights"]],
  [
    "a model's next version",
    ({ workspace }: Desk) => workspace.schemes.adopt(model("new")),
    1,
    ["rent is due"],
    ["new"],
  ],
])("%s destroys the key of what it deletes", async (_, act, destroyed, texts, models) => {
  const { browser, tab } = await working(true);
  const before = [...browser.keyFiles.keys()];
  act(tab);
  const later = await browser.restart();
  expect(before.filter((name) => !browser.keyFiles.has(name))).toHaveLength(destroyed);
  expect([later.texts(), await modelsOf(later)]).toEqual([texts, models]);
  expect(later.lines()).toContain("lease.txt: fish (confirmed)");
});

test("a browser with no private file system stores the work all the same", async () => {
  const { browser } = await working(true, Object.assign(new Browser(), { hasKeyFiles: false }));
  const later = await browser.restart();
  expect([later.lines(), later.texts(), browser.keyFiles.size]).toEqual([everyFile, ["rent is due"], 0]);
});

test("a damaged parcel is reported and left, and costs no other", async () => {
  const { browser } = await working(false);
  const database = await openDB(browser.name);
  const [parcel] = await database.getAll("work");
  await database.put("work", { ...parcel, id: "damaged", sealed: parcel.sealed.slice(1) });
  const later = await browser.restart();
  expect([later.lines(), later.failures]).toEqual([everyFile, ["damage"]]);
  expect(await database.getAllKeys("work")).toEqual(
    expect.toSatisfy((ids) => ids.length === 2 && ids.includes("damaged")),
  );
});

test("texts and models are not destroyed because the rest cannot be read for a while", async () => {
  const { browser } = await working(true);
  const [[name, key]] = browser.keyFiles;
  browser.keyFiles.delete(name);
  expect((await browser.restart()).failures).toEqual(["damage"]);
  browser.keyFiles.set(name, key);
  const later = await browser.restart();
  expect([later.lines(), later.texts(), await modelsOf(later)]).toEqual([everyFile, ["rent is due"], ["weights"]]);
});

const saved = (desk: Desk, withPrivate = false) => writeWorkspace(desk.workspace.records({ withPrivate }));

test("a saved workspace holds texts and models only on request, and never the wish to remember", async () => {
  const { tab } = await working(true);
  expect(await (await saved(tab)).text()).not.toMatch(/rent is due|"model","id"/);
  const elsewhere = new Desk();
  elsewhere.workspace.join(await readWorkspace(await saved(tab, true))).complete();
  expect([elsewhere.lines(), elsewhere.texts(), await modelsOf(elsewhere)]).toEqual([
    everyFile,
    ["rent is due"],
    ["weights"],
  ]);
  expect(elsewhere.workspace.settings.get("remember")).toBeUndefined();
});

const joining = async (desk: Desk, file: Blob) => desk.workspace.join(await readWorkspace(file));

test("a later save replaces an earlier one's reviews and models, in whichever order they are opened", async () => {
  const { tab } = await working(false);
  const first = await saved(tab, true);
  tab.judge("lease.txt", "accept", "tax");
  tab.workspace.schemes.adopt(model("without the name"));
  const second = await saved(tab, true);
  for (const files of [
    [first, second],
    [second, first],
  ]) {
    const elsewhere = new Desk();
    for (const file of files) (await joining(elsewhere, file)).complete();
    expect([elsewhere.lines()[0], await modelsOf(elsewhere)]).toEqual([
      "lease.txt: fish, tax (draft)",
      ["without the name"],
    ]);
  }
});

test.each([
  ["confirming", (desk: Desk) => desk.confirm("lease.txt"), "lease.txt: fish, tax (confirmed)"],
  [
    "discarding",
    (desk: Desk) => desk.workspace.reviews.discardChanges(desk.subject("lease.txt")),
    "lease.txt: fish (confirmed)",
  ],
  ["removing", (desk: Desk) => desk.workspace.reviews.withdraw(desk.subject("lease.txt")), "lease.txt"],
])("a backup takes back %s only when asked, and that can be undone", async (_, decide, line) => {
  const { tab } = await working(false);
  tab.judge("lease.txt", "accept", "tax");
  const backup = await saved(tab);
  decide(tab);
  (await joining(tab, backup)).complete();
  expect(tab.lines()[0]).toBe(line);
  (await joining(tab, backup)).complete({ takesEarlier: true });
  expect(tab.lines()[0]).toBe("lease.txt: fish, tax (draft)");
  tab.travel("undo");
  expect(tab.lines()[0]).toBe(line);
});

test.each([
  ["cut short", (text: string) => text.replace(/[^\n]*\n$/, ""), "is incomplete"],
  ["cut in a line", (text: string) => text.slice(0, -9), /damaged at line \d+/],
  ["with a wrong type", (text: string) => text.replace('"accepted":[', '"accepted":[7,'), /damaged at line \d+/],
  ["with a review under another's id", (text: string) => text.replace('"id":"first ', '"id":"second '), "damaged"],
  ["with a date that cannot be shown", (text: string) => text.replace('"modified":0', '"modified":1e99'), "damaged"],
  ["of a later release", (text: string) => text.replace('"version":', '"version":9'), "newer release"],
  ["that is an export", () => '{"id": "a", "text": "cod"}\n', "not a Pandect workspace"],
  ["that is empty", () => "", "not a Pandect workspace"],
])("a file %s is refused", async (_, spoil, cause) => {
  const text = await (await saved((await working(false)).tab)).text();
  await expect(readWorkspace(new Blob([spoil(text)]))).rejects.toThrow(cause);
});

test("a file that went through an editor or a mail program reads the same", async () => {
  const file = await saved((await working(false)).tab);
  const changed = `\uFEFF\r\n${(await file.text()).replaceAll("\n", "\r\n\r\n")}`;
  expect(await readWorkspace(new Blob([changed]))).toEqual(await readWorkspace(file));
});
