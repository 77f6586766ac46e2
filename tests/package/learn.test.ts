import { readFileSync } from "node:fs";
import { learn, load, shareRight, suggestGroups, train, type Learner, type LearnOptions } from "pandect";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { dataRoom, kinds, labelled } from "../cli/data-room.js";
import { madeUp } from "../cli/made-up.js";
import { jsonLines, pandect, Workshop } from "./models.js";

const workshop = new Workshop();
afterAll(() => workshop.remove());

const room = dataRoom(80);

async function learnerOf(documents: { key: string; text: string }[], options: LearnOptions = { topics: kinds }) {
  const learner = await learn(options);
  onTestFinished(() => learner.close());
  await learner.add(documents);
  return learner;
}

const verdictsOn = (documents: typeof room) => documents.map(({ key, kind }) => ({ key, labels: [kind] }));

async function placesBy(learner: Learner) {
  return new Map((await learner.sort()).map(({ key, labels: [best] }) => [key, best?.assigned ? best.id : undefined]));
}

const ofKind = (places: Map<string, string | undefined>, kind: string) =>
  new Set(room.filter((own) => own.kind === kind && places.has(own.key)).map(({ key }) => places.get(key)));

test("verdicts move the documents that are like theirs, to a new label or to none, and can be taken back", async () => {
  const learner = await learnerOf(room, { topics: ["Leases", "Employment"] });
  const before = await learner.sort();
  const [loans, patents] = (["Loans", "Patents"] as const).map((own) =>
    room.filter(({ kind }) => kind === own).slice(0, 3),
  );
  await learner.teach([...verdictsOn(loans), ...patents.map(({ key }) => ({ key, labels: [] }))]);
  const places = await placesBy(learner);
  expect(places.size).toBe(74);
  expect(kinds.map((kind) => [...ofKind(places, kind)])).toEqual([["Leases"], ["Employment"], ["Loans"], [undefined]]);
  expect((await (await load((await learner.model()).model)).classify(room[79].text)).reason).toContain("none of");

  await learner.forget([...loans, ...patents].map(({ key }) => key));
  expect(await learner.sort()).toEqual(before);
});

test("the way that the verdicts came makes no difference", async () => {
  const { below } = madeUp(3);
  const [stepwise, atOnce] = [await learnerOf(room.toReversed()), await learnerOf(room)];
  const standing = new Map<string, string[]>();
  for (let step = 0; step < 60; step++) {
    const [{ key }, choice] = [room[below(20)], below(6)];
    if (choice === 5) standing.delete(key);
    else standing.set(key, kinds.slice(choice, choice + 1));
    await (choice === 5 ? stepwise.forget([key]) : stepwise.teach([{ key, labels: standing.get(key)! }]));
    await stepwise.sort();
  }
  await atOnce.teach(Array.from(standing, ([key, labels]) => ({ key, labels })));
  const expected = (await atOnce.sort()).map(({ key, labels: [{ id, score }] }) => ({
    key,
    labels: [{ id, score: expect.closeTo(score, 3) }],
  }));
  expect(await stepwise.sort()).toMatchObject(expected);
});

test("its model, train and the command line all answer as it does", async () => {
  const [examples, pile] = [room.slice(0, 8), room.slice(8)];
  const learner = await learnerOf(room);
  await learner.teach(verdictsOn(examples));
  const native = workshop.write("native.pandect", "");
  const files = { labels: kinds.join("\n"), data: jsonLines(labelled(examples)), unlabelled: jsonLines(pile) };
  const flags = Object.entries(files).flatMap(([flag, text]) => [`--${flag}`, workshop.write(`${flag}.jsonl`, text)]);
  pandect("train", ...flags, "--out", native);
  const trained = await train(labelled(examples), { topics: kinds, unlabelled: pile.map(({ text }) => text) });

  const mixed = `${room[0].text.slice(0, 60)} ${room[2].text.slice(0, 70)}`;
  const labels = (await learner.classify(mixed, { top: 2 })).labels.map((own) => ({
    ...own,
    score: expect.closeTo(own.score, 2),
  }));
  for (const model of [(await learner.model()).model, trained.model, readFileSync(native)]) {
    expect((await (await load(model)).classify(mixed, { top: 2 })).labels).toEqual(labels);
  }
  const [first] = await learner.sort();
  const { score } = (await learner.classify(room.find(({ key }) => key === first.key)!.text)).labels[0];
  expect(first.labels[0].score).toBeCloseTo(score, 2);
});

test("it proposes documents of every kind, and not the copies of one", async () => {
  const doubtful = `${room[0].text} ${room[1].text}`.split(" ").sort().join(" ");
  const copies = Array.from({ length: 10 }, (_, at) => ({ key: `copy ${at}`, text: doubtful }));
  const proposed = await (await learnerOf([...room, ...copies], { topics: ["1", "2", "3", "4"] })).propose(6);
  expect(proposed.filter((key) => key.startsWith("copy")).length).toBeLessThanOrEqual(1);
  expect(new Set(room.filter(({ key }) => proposed.includes(key)).map(({ kind }) => kind)).size).toBe(4);
});

test("it goes on from a model, and from more verdicts than it can keep", async () => {
  const earlier = await train(labelled(dataRoom(30, 5, ["Leases", "Loans"])));
  const later = await learnerOf(room, { from: earlier.model });
  await later.teach(verdictsOn(room.filter(({ kind }) => kind === "Patents").slice(0, 4)));
  const places = await placesBy(later);
  expect([...ofKind(places, "Leases"), ...ofKind(places, "Patents")]).toEqual(["Leases", "Patents"]);

  const many = dataRoom(230, 6, ["Leases", "Loans"]).map((own) => ({ ...own, key: `old ${own.key}` }));
  const large = await learnerOf([...many, ...room], { topics: ["Leases", "Loans"] });
  await large.teach(verdictsOn(many));
  expect([...ofKind(await placesBy(large), "Loans")]).toEqual(["Loans"]);
  expect((await large.model()).notes.join()).toContain("auto chose svm");
});

test("groups are found, and named by their words", async () => {
  const groups = await suggestGroups(
    room.map(({ text }) => text),
    { count: 4 },
  );
  for (const { words, documents } of groups) {
    expect(new Set(documents.map((at) => room[at].kind)).size).toBe(1);
    const elsewhere = room
      .filter(({ kind }) => kind !== room[documents[0]].kind)
      .flatMap(({ text }) => text.split(" "));
    expect(words.filter((word) => !elsewhere.includes(word))).toHaveLength(3);
  }
  expect(groups).toHaveLength(4);
});

test("wrong calls are refused, and the learner goes on", async () => {
  const learner = await learnerOf(room);
  await expect(learner.teach([{ key: "absent", labels: [] }])).rejects.toThrow('no document has the key "absent"');
  await expect(learner.teach([{ key: "0.txt", labels: "Leases" as never }])).rejects.toThrow("an array of strings");
  await expect(shareRight({ right: 3, checked: 2, unchecked: 9 })).rejects.toThrow("no more right than checked");
  expect(await learner.sort()).toHaveLength(80);
});
