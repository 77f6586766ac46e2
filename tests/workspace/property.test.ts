import { expect, test } from "vitest";
import { readWorkspace, writeWorkspace } from "../../web/app/storage/workspace-file.js";
import { filed } from "../../web/app/workspace/verdicts.js";
import { Browser, Desk, schemeOf, textFile, type MadeUpFile, type Tab } from "./browser.js";

/** Namesakes, true copies, scans with one stamp, empty files and broken ones. No two have one name and one size. */
const files: MadeUpFile[] = [
  textFile("act.txt", "cod"),
  textFile("act.txt", "levy"),
  textFile("copy of act.txt", "cod"),
  { name: "scan 1.pdf", bytes: "one picture", text: "Scanned" },
  { name: "scan 2.pdf", bytes: "another picture", text: "Scanned" },
  textFile("empty 1.txt", ""),
  textFile("empty 2.txt", ""),
  { name: "doc.pdf", bytes: "broken" },
  { name: "doc.pdf", bytes: "also broken" },
  textFile("doc.pdf", "ships"),
];
const schemes = [schemeOf("first"), schemeOf("second")];
const topics = ["fish", "tax", "ships"];

type Marks = Record<string, boolean>;

/** `confirmation` tells one act of confirming from another. */
interface State {
  confirmed?: { marks: Marks; confirmation: number };
  draft?: Marks;
}

type Step =
  { scheme: string; key: string; before: State; after: State } | { scheme?: undefined; cleared: MadeUpFile[] };

const filedBy = (marks: Marks) => topics.filter((id) => marks[id] ?? id === "fish");
const keyOf = (scheme: string, file: MadeUpFile) => `${scheme} ${file.text ? file.bytes : file.name}`;

/** What the user has done, written as plainly as it can be. */
class Reference {
  listed = new Set<MadeUpFile>();
  readonly states = new Map<string, State>();
  readonly steps = new WeakMap<Tab, Step[]>();
  confirmations = 0;

  stepsOf(tab: Tab) {
    return this.steps.get(tab) ?? this.steps.set(tab, []).get(tab)!;
  }

  change(tab: Tab, file: MadeUpFile, next: (state: State, marks: Marks) => State | undefined) {
    const key = keyOf(tab.scheme.id, file);
    const before = this.states.get(key) ?? {};
    const after = next(before, before.draft ?? before.confirmed?.marks ?? {});
    if (!after) return;
    this.states.set(key, after);
    this.stepsOf(tab).push({ scheme: tab.scheme.id, key, before, after });
  }

  confirmed(marks: Marks): State {
    return { confirmed: { marks, confirmation: ++this.confirmations } };
  }

  /** Returns the step, if it could be undone. */
  undo(tab: Tab) {
    const steps = this.stepsOf(tab);
    const at = steps.findLastIndex(({ scheme }) => scheme === undefined || scheme === tab.scheme.id);
    const [step] = at < 0 ? [] : steps.splice(at, 1);
    if (!step?.scheme) return void step?.cleared.forEach((file) => this.listed.add(file));
    if (JSON.stringify(this.states.get(step.key)) !== JSON.stringify(step.after)) return undefined;
    this.states.set(step.key, step.before);
    return step;
  }
}

const fileOf = ({ document }: ReturnType<Desk["rows"]>[number]) =>
  files.find(({ name, bytes }) => name === document.name && bytes.length === document.file?.size)!;

function expectAgreement(desk: Desk, reference: Reference) {
  for (const { id } of schemes) {
    const rows = desk.rows(id);
    expect(new Set(rows.map(({ label }) => label)).size).toBe(rows.length);
    expect(new Set(rows.map(fileOf)).size).toBe(rows.length);
    expect(rows.map(fileOf)).toEqual(expect.arrayContaining([...reference.listed]));

    const shown = new Set<string>();
    for (const row of rows) {
      const file = fileOf(row);
      const { confirmed, draft } = (file.text !== undefined && reference.states.get(keyOf(id, file))) || {};
      const idsOf = (review?: Parameters<typeof filed>[0]) =>
        review && topics.filter((topic) => filed(review).some(({ id }) => id === topic));
      const latest = draft ?? confirmed?.marks;
      expect({
        confirmed: idsOf(row.review?.confirmed),
        latest: idsOf(row.review?.latest),
        isReviewed: row.review?.isConfirmed ?? false,
        belongs: true,
      }).toEqual({
        confirmed: confirmed && filedBy(confirmed.marks),
        latest: latest && filedBy(latest),
        isReviewed: Boolean(confirmed && !draft),
        belongs: Boolean(latest) || reference.listed.has(file),
      });
      shown.add(keyOf(id, file));
    }
    const reviewed = [...reference.states].filter(([key, state]) => key.startsWith(id) && state.confirmed);
    expect(reviewed.filter(([key]) => !shown.has(key))).toEqual([]);
  }
}

async function run(seed: number, done: Map<string, number>) {
  const below = (count: number) => (seed = (seed * 48271) % 2147483647) % count;
  const any = <Item>(items: Item[]) => items[below(items.length)];
  const [browser, reference] = [new Browser(), new Reference()];
  await browser.open();

  const onDocument = (act: (tab: Tab, label: string, file: MadeUpFile) => void) => (tab: Tab) => {
    const readable = tab.rows().filter(({ document }) => document.state === "read");
    const row = readable.length > 0 ? any(readable) : undefined;
    if (row) act(tab, row.label, fileOf(row));
  };
  const deeds: Record<string, [weight: number, (tab: Tab) => unknown]> = {
    add: [
      5,
      async (tab) => {
        const file = any(files);
        await tab.add(file);
        reference.listed.add(file);
      },
    ],
    judge: [
      6,
      onDocument((tab, label, file) => {
        const [id, wish] = [any(topics), below(2) === 0];
        tab.judge(label, wish ? "accept" : "reject", id);
        reference.change(tab, file, ({ confirmed }, marks) => {
          if (marks[id] === wish) return undefined;
          const next = { ...marks, [id]: wish };
          const isAsConfirmed = confirmed && filedBy(next).join() === filedBy(confirmed.marks).join();
          return isAsConfirmed ? reference.confirmed(next) : { confirmed, draft: next };
        });
      }),
    ],
    confirm: [
      5,
      onDocument((tab, label, file) => {
        tab.confirm(label);
        reference.change(tab, file, ({ confirmed, draft }, marks) => {
          if (confirmed && !draft) return undefined;
          return reference.confirmed({ ...marks, ...Object.fromEntries(filedBy(marks).map((id) => [id, true])) });
        });
      }),
    ],
    withdraw: [
      1,
      onDocument((tab, label, file) => {
        tab.workspace.reviews.withdraw(tab.subject(label));
        reference.change(tab, file, () => ({}));
      }),
    ],
    undo: [
      4,
      (tab) => {
        const wasUndone = tab.travel("undo");
        const step = reference.undo(tab);
        if (!step) return;
        expect(wasUndone).toBe(true);
        done.set("undone", (done.get("undone") ?? 0) + 1);
        if (below(3) > 0) return;
        tab.travel("redo");
        reference.states.set(step.key, step.after);
        reference.stepsOf(tab).push(step);
      },
    ],
    clear: [
      1,
      (tab) => {
        if (reference.listed.size === 0) return;
        tab.workspace.documents.clear();
        reference.stepsOf(tab).push({ cleared: [...reference.listed] });
        reference.listed = new Set();
      },
    ],
    switch: [2, (tab) => (tab.scheme = any(schemes))],
    remember: [1, (tab) => tab.workspace.settings.set("remember", below(2) === 0)],
    reload: [
      2,
      async (tab) => {
        await tab.close();
        browser.start();
      },
    ],
    "second tab": [2, (tab) => (browser.tabs.size < 3 ? browser.start() : tab.close())],
  };
  const lots = Object.entries(deeds).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));

  for (let turn = 0; turn < 120; turn++) {
    // The other tabs may still be loading, and hear of this only later.
    const tab = any([...browser.tabs]);
    if (below(2) === 0) any([...browser.tabs]).hear();
    await tab.loaded;
    for (const other of browser.tabs) if (other.inbox.includes("hello")) other.hear();
    tab.hear();
    expectAgreement(tab, reference);
    const name = any(lots);
    await deeds[name][1](tab);
    done.set(name, (done.get(name) ?? 0) + 1);
  }

  await browser.settle();
  for (const tab of browser.tabs) {
    expectAgreement(tab, reference);
    expect(tab.failures).toEqual([]);
  }
  const later = await browser.restart();
  expectAgreement(later, reference);

  const elsewhere = new Desk();
  elsewhere.workspace
    .join(await readWorkspace(await writeWorkspace(later.workspace.records({ withPrivate: false }))))
    .complete();
  expectAgreement(elsewhere, reference);
  done.set("confirmed", (done.get("confirmed") ?? 0) + reference.confirmations);
}

test("whatever the user does in any tab, no confirmed verdict is lost, moved or invented", async () => {
  const done = new Map<string, number>();
  for (let seed = 1; seed <= Number(process.env.PANDECT_SEEDS ?? 40); seed++) {
    await run(seed * 7919, done).catch((error) => {
      error.message = `seed ${seed}: ${error.message}`;
      throw error;
    });
  }
  expect([...done].filter(([, times]) => times < 100)).toEqual([]);
});
