import { openDB } from "idb";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readWorkspace } from "../../web/app/storage/workspace-file.js";
import { root } from "../package/models.js";
import { Browser, Desk, schemeOf, textFile } from "./browser.js";

const fixture = (name: string) => readFileSync(join(root, "tests/fixtures/workspace", name));
const format1 = () => JSON.parse(fixture("stored-1.json").toString()).stores;

async function browserWith(stores: Record<string, { file?: string }[]>) {
  const browser = new Browser();
  const bytesOf = (file: string) => new Uint8Array(readFileSync(join(root, file))).buffer;
  const database = await openDB(browser.name, 1, {
    upgrade(created) {
      for (const [name, records] of Object.entries(stores)) {
        const store = created.createObjectStore(name, { keyPath: "key" });
        for (const record of records) void store.put(record.file ? { ...record, file: bytesOf(record.file) } : record);
      }
    },
  });
  database.close();
  return browser;
}

const quota = "Order closing the herring fishing season to vessels with trawl nets";

function linesUnder(desk: Desk, scheme: string) {
  desk.scheme = schemeOf(scheme);
  return desk.lines();
}

test("format 1 is converted whole, even by two tabs at once, and is then deleted", async () => {
  const browser = await browserWith(format1());
  browser.start();
  for (const tab of [await browser.open(), await browser.restart()]) {
    expect(linesUnder(tab, "own:Our matters")).toEqual([
      "acts/quota.txt: Harbour dues (confirmed)",
      "7",
      "gone.pdf: Leases (confirmed)",
    ]);
    expect(linesUnder(tab, "site:models/topics.pandect")).toEqual([
      "acts/quota.txt",
      "7",
      "levy.txt: fish (confirmed)",
    ]);
    expect(tab.texts()).toEqual(["Act on income tax rates and deductions", quota]);
    const { schemes, settings } = tab.workspace;
    const file = await schemes.ownModels().get("own:Our matters")!.file.arrayBuffer();
    expect(Buffer.from(file)).toEqual(readFileSync(join(root, "tests/fixtures/format-1/svm.pandect")));
    expect([settings.get("offer"), settings.get("remember"), tab.failures]).toEqual(["own:Our matters", true, []]);
  }
  const database = await openDB(browser.name);
  for (const store of Object.keys(format1())) expect(await database.count(store)).toBe(0);
});

test("a converted review goes to its own file when that is added again, and to no other with its text", async () => {
  const browser = await browserWith({ ...format1(), documents: [] });
  const tab = await browser.open();
  await tab.add({ name: "scan.pdf", bytes: "a picture", text: quota }, textFile("quota.txt", quota));
  const lines = ["quota.txt: Harbour dues (confirmed)", "gone.pdf: Leases (confirmed)", "scan.pdf"];
  expect(linesUnder(await browser.restart(), "own:Our matters")).toEqual(lines);
});

test("a workspace that was saved in format 2 opens", async () => {
  const desk = new Desk();
  desk.workspace.join(await readWorkspace(new Blob([fixture("saved-2.pandect-workspace")]))).complete();
  expectFormat2(desk);
});

test("categories and a spot check that were saved in format 2 open", async () => {
  const { workspace } = new Desk();
  workspace.join(await readWorkspace(new Blob([fixture("categories-2.pandect-workspace")]))).complete();
  const scheme = workspace.settings.get("scheme")!;
  expect(workspace.categories.of(scheme)).toEqual([
    { id: "07", name: "Leases", parent: "", description: "Renting a flat", synonyms: ["tenancy"] },
    { id: "Loans", name: "Loans", parent: "", description: "", synonyms: [] },
  ]);
  expect(workspace.ledger.get("check", scheme)?.sample).toEqual([...workspace.documents.texts().keys()]);
  expect(workspace.settings.get("left-out")).toBe("Quorvane");
});

test("categories that were saved in format 4 keep their URIs", async () => {
  const { workspace } = new Desk();
  workspace.join(await readWorkspace(new Blob([fixture("categories-4.pandect-workspace")]))).complete();
  const categories = workspace.categories.of(workspace.settings.get("scheme")!);
  expect(categories.map(({ uri }) => uri)).toEqual(["http://example.org/topics/07", undefined]);
});

async function openStored(version: number) {
  const browser = new Browser();
  const { stores, keyFiles } = JSON.parse(fixture(`stored-${version}.json`).toString(), (key, value) =>
    key === "sealed" || key === "key file" ? new Uint8Array(Buffer.from(value, "base64")) : value,
  );
  for (const { name, "key file": bytes } of keyFiles) browser.keyFiles.set(name, bytes);
  const database = await openDB(browser.name, version, {
    upgrade(created) {
      for (const [name, records] of Object.entries<object[]>(stores)) {
        const store = created.createObjectStore(name, { keyPath: name === "keys" ? "name" : "id" });
        for (const record of records) void store.put(record);
      }
    },
  });
  database.close();
  return browser.open();
}

test("work that was stored in format 2 opens, and can then store an issue", async () => {
  const tab = await openStored(2);
  expectFormat2(tab);
  tab.workspace.issues.start({ query: "", example: "cod quota" });
  await tab.keeper.idle();
  expect(tab.failures).toEqual([]);
});

test("an issue that was stored or saved in format 3 opens", async () => {
  const desk = new Desk();
  desk.workspace.join(await readWorkspace(new Blob([fixture("saved-3.pandect-workspace")]))).complete();
  for (const { workspace } of [desk, await openStored(3)]) {
    const [[record], [{ content: key, pages }]] = [workspace.issues.all(), [...workspace.documents.listed().values()]];
    expect(pages).toEqual([0, 4]);
    expect(workspace.issues.asked(record)).toMatchObject({
      query: "quota",
      example: "herring quota",
      kind: "fish",
      verdicts: [
        { key, start: 4, end: 9, relevant: true },
        { key: "other", relevant: false },
      ],
      samples: [{ seed: "made up", size: 1, among: ["other"] }],
    });
  }
});

function expectFormat2(desk: Desk) {
  expect(desk.lines()).toEqual([
    "act.txt: fish (confirmed)",
    "act.txt (2): fish, tax (draft)",
    "copy.txt: fish (confirmed)",
    "photo.png (failed)",
    "late.txt (unread)",
  ]);
  expect(desk.texts()).toEqual(["cod quota", "income levy"]);
  expect([...desk.workspace.schemes.ownModels().values()]).toMatchObject([{ title: "Our matters", file: { size: 5 } }]);
}
