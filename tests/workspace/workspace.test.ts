import { describe, expect, test } from "vitest";
import { identifyRows } from "../../web/app/files/identity.js";
import { topicSearch } from "../../web/app/models/topic-search.js";
import { Ledger } from "../../web/app/workspace/ledger.js";
import { distinctNames } from "../../web/app/workspace/names.js";
import { describeScheme } from "../../web/app/workspace/schemes.js";
import { confidenceOf } from "../../web/app/workspace/verdicts.js";
import { Desk, schemeOf, textFile, topic } from "./browser.js";

async function deskWith(...names: string[]) {
  const desk = new Desk();
  await desk.add(...names.map((name) => textFile(name, `the text of ${name}`)));
  return desk;
}

describe("documents", () => {
  test("only true copies share a review", async () => {
    const desk = new Desk();
    const scan = (name: string) => ({ name, bytes: name, text: "Scanned by an app" });
    await desk.add(
      scan("1.pdf"),
      scan("2.pdf"),
      textFile("3", ""),
      textFile("4", ""),
      textFile("5", "cod"),
      textFile("6", "cod"),
    );
    for (const label of ["1.pdf", "3", "5"]) desk.confirm(label);
    expect(desk.lines()).toEqual([
      "1.pdf: fish (confirmed)",
      "2.pdf",
      "3: fish (confirmed)",
      "4",
      "5: fish (confirmed)",
      "6: fish (confirmed)",
    ]);
    await desk.add(textFile("7", "cod"));
    desk.workspace.documents.clear();
    expect(desk.rows().map(({ label }) => label)).toEqual(["1.pdf", "3", "5", "6", "7"]);
  });

  test("the same file again keeps its row, and a namesake gets its own", async () => {
    const desk = new Desk();
    const [broken, act] = [{ name: "doc.pdf", bytes: "x" }, textFile("act", "cod")];
    await desk.add(broken, act, textFile("doc.pdf", "levy"), act, broken);
    expect(desk.lines()).toEqual(["doc.pdf (failed)", "act", "doc.pdf (2)"]);
    await desk.add({ ...broken, text: "read with another encoding" });
    expect(desk.lines()).toEqual(["act", "doc.pdf", "doc.pdf (2)"]);
  });

  test("a file that was left unread takes its row when it is added again", async () => {
    const desk = new Desk();
    desk.expect(textFile("late", "cod"));
    await desk.add(textFile("other", "tax"));
    expect(desk.lines()).toEqual(["late (unread)", "other"]);
    await desk.add(textFile("late", "cod"));
    expect(desk.lines()).toEqual(["late", "other"]);
  });

  test("a number never makes a name that a file has", () => {
    const names = ["a", "a", "a (2)", "a", "a (2)"].map((name) => ({ name }));
    expect(distinctNames(names)).toEqual(["a", "a (3)", "a (2)", "a (4)", "a (2) (2)"]);
  });

  test("a row is known through edits of its table, and rows with one text stay apart", async () => {
    const contents = async (table: string, ...rows: [string, string][]) =>
      (
        await identifyRows(
          rows.map(([id, text]) => ({ id, text })),
          table,
          new AbortController().signal,
        )
      ).map(({ content }) => content);
    const [a, b] = await contents("t.csv", ["a", "Scanned"], ["b", "Scanned"]);
    expect(a).not.toBe(b);
    expect((await contents("new.csv", ["c", "cod"], ["b", "Scanned"], ["a", "Scanned"])).slice(1)).toEqual([b, a]);
    const [cod, , levy] = await contents("t.csv", ["1", "cod"], ["2", "tax"], ["3", "levy"]);
    expect(await contents("t.csv", ["1", "cod"], ["3", "levy"])).toEqual([cod, levy]);
    expect(await contents("room/t.csv", ["1", "levy"], ["2", "cod"])).toEqual([levy, cod]);
    expect(await contents("jan.csv", ["1", "Scanned"])).not.toEqual(await contents("feb.csv", ["1", "Scanned"]));
    const act = Array.from({ length: 30 }, (_, word) => `word${word}`).join(" ");
    expect(await contents("jan.csv", ["1", act])).toEqual(await contents("renamed.csv", ["4", act]));
  });
});

describe("reviews", () => {
  test("only confirming makes a document reviewed, and a change keeps what was confirmed", async () => {
    const desk = await deskWith("a");
    desk.judge("a", "reject", "fish");
    desk.judge("a", "accept", "tax");
    expect(desk.lines()).toEqual(["a: tax (draft)"]);
    desk.confirm("a");
    desk.judge("a", "accept", "tax");
    desk.judge("a", "reject", "ships");
    expect(desk.lines()).toEqual(["a: tax (confirmed)"]);
    desk.judge("a", "accept", "ships");
    expect(desk.lines()).toEqual(["a: tax, ships (draft)"]);
    desk.workspace.reviews.discardChanges(desk.subject("a"));
    expect(desk.lines()).toEqual(["a: tax (confirmed)"]);
  });

  test("accepting twice under a single-label scheme leaves that topic, and is one step", async () => {
    const desk = await deskWith("a");
    desk.task = "single-label";
    desk.judge("a", "accept", "tax");
    desk.judge("a", "accept", "tax");
    expect(desk.lines()).toEqual(["a: tax (draft)"]);
    desk.travel("undo");
    expect(desk.lines()).toEqual(["a"]);
  });

  test("undo and redo go across documents, and leave other schemes alone", async () => {
    const desk = await deskWith("a", "b");
    const first = desk.scheme;
    desk.confirm("a");
    desk.judge("b", "accept", "tax");
    desk.scheme = schemeOf("second");
    desk.confirm("b");
    desk.scheme = first;
    expect([desk.travel("undo"), desk.travel("undo"), desk.travel("undo")]).toEqual([true, true, false]);
    expect(desk.lines()).toEqual(["a", "b"]);
    desk.travel("redo");
    expect(desk.lines()).toEqual(["a: fish (confirmed)", "b"]);
    expect(desk.workspace.reviews.under("second").size).toBe(1);
  });

  test("a review has a confidence only for topics that the model assigned", async () => {
    const desk = await deskWith("kept", "corrected");
    desk.confirm("kept");
    desk.judge("corrected", "accept", "tax");
    expect(desk.rows().map(({ review }) => confidenceOf(review!.latest))).toEqual([0.9, undefined]);
  });

  test("a copied review is renewed by a later one, but never one that is later itself", async () => {
    const desk = await deskWith("a", "b");
    const { reviews } = desk.workspace;
    const [first, second] = [desk.scheme, schemeOf("second")];
    const copy = () => reviews.copyInto(second, [...reviews.under("first").values()], { renews: true });
    for (const label of ["a", "b"]) desk.confirm(label);
    copy();
    for (const [scheme, label, id] of [
      [first, "a", "tax"],
      [first, "b", "tax"],
      [second, "b", "ships"],
    ] as const) {
      desk.scheme = scheme;
      desk.judge(label, "accept", id);
      desk.confirm(label);
    }
    copy();
    expect(desk.lines()).toEqual(["a: fish, tax (confirmed)", "b: fish, ships (confirmed)"]);
  });

  test("entries give the same records in any order", () => {
    const [source, other] = [new Ledger(), new Ledger()];
    const sent: Parameters<Ledger["merge"]>[0][] = [];
    source.onCommit = (entries) => sent.unshift(entries);
    for (const value of ["el", "fr", undefined]) source.commit([{ kind: "setting", id: "language", value }]);
    for (const entries of sent) other.merge(entries);
    expect(other.all("setting").size).toBe(0);
  });
});

describe("a scheme's later version", () => {
  const kept = ["fish", "tax", "ships", "wine"];
  test.each([
    ["has its title and one more topic", "first", "site:new", kept, [], true],
    ["is not one with its file and another title", "Renamed", "site:first", kept, [], false],
    ["is not another scheme under its file and title", "first", "site:first", ["fish", "wine", "cheese"], [], false],
    ["is not one that is offered beside it", "first", "site:new", kept, ["site:first"], false],
    ["is not one with only its topics", "Other", "site:new", kept, [], false],
    ["is not the user's own of that title", "first", "own", kept, [], false],
  ])("%s", async (_, title, offer, ids, offered, continues) => {
    const desk = await deskWith("a");
    desk.confirm("a");
    const { schemes } = desk.workspace;
    const topics = ids.map(topic);
    schemes.recognise(
      describeScheme("new", title, offer, topics),
      new Map(topics.map((one) => [one.id, one])),
      new Set(offered),
    );
    expect(schemes.resolve("new")).toBe(continues ? "first" : "new");
  });
});

describe("searching for a topic to add", () => {
  const search = topicSearch(
    [
      { id: "2024", name: "herring" },
      { id: "7", name: "αλιεία", original: "Sea fishing" },
      { id: "8", name: "fishing net" },
    ],
    true,
  );
  const idsFor = (typed: string) => search(typed).map(({ id }) => id);

  test("a scheme's topic is never new, whatever its case, spacing or language", () => {
    expect([" HERRING ", "sea  fishing", "ΑΛΙΕΙΑ"].map(idsFor)).toEqual([["2024"], ["7"], ["7"]]);
  });

  test("a name that is another topic's id comes first, under an id of its own", () => {
    expect(search("2024")).toMatchObject([{ id: "2024 (added)", name: "2024" }, { name: "herring" }]);
    expect(idsFor("fishing")).toEqual(["8", "7", "fishing"]);
  });
});
