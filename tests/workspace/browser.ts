// A made-up browser: the page's own storage code on an IndexedDB in memory, with tabs that hear each other late.
import "fake-indexeddb/auto";
import { failedIdOf, identifyFile } from "../../web/app/files/identity.js";
import { Keeper } from "../../web/app/storage/keeper.js";
import { Tabs, type Channel } from "../../web/app/storage/tabs.js";
import { Vault, type KeyStore } from "../../web/app/storage/vault.js";
import type { Scheme } from "../../web/app/workspace/format.js";
import { describeScheme } from "../../web/app/workspace/schemes.js";
import { accept, filed, reject, undecided, type Rules } from "../../web/app/workspace/verdicts.js";
import { Workspace } from "../../web/app/workspace/workspace.js";

export interface MadeUpFile {
  name: string;
  bytes: string;
  /** What a reader finds in it. Without this, reading fails. */
  text?: string;
}

export const textFile = (name: string, text: string): MadeUpFile => ({ name, bytes: text, text });

export const topic = (id: string) => ({ id, name: id });

export const schemeOf = (id: string, ...topics: string[]) =>
  describeScheme(id, id, `site:${id}`, (topics.length > 0 ? topics : ["fish", "tax", "ships"]).map(topic));

/** The made-up model assigns "fish" to everything. */
export const proposal = undecided("the model", [{ ...topic("fish"), score: 0.9 }]);

/** What a user does to a workspace, as the screens would do it. */
export class Desk {
  readonly workspace = new Workspace();
  scheme: Scheme = schemeOf("first");
  task: Rules["task"] = "multi-label";

  expect(file: MadeUpFile) {
    return this.workspace.documents.expect([{ name: file.name, size: file.bytes.length, modified: 0 }], () => false)[0];
  }

  async add(...files: MadeUpFile[]) {
    for (const one of files) {
      const [file, source] = [this.expect(one), new File([one.bytes], one.name)];
      const failedId = await failedIdOf(source, one.name);
      const found = one.text === undefined ? [] : [await identifyFile(source, one.name, one.text, [])];
      this.workspace.documents.settle([{ file, failedId, found, failure: found.length ? undefined : "it is broken" }]);
    }
  }

  rows(scheme = this.scheme.id) {
    const { workspace } = this;
    return workspace
      .register(scheme)
      .map((row) => ({ ...row, review: workspace.reviews.of(scheme, row.document.content) }));
  }

  /** Such as "a.txt: fish, tax (confirmed)". */
  lines() {
    return this.rows().map(({ label, review, document }) => {
      if (!review) return document.state === "read" ? label : `${label} (${document.state})`;
      const topics = filed(review.latest).map(({ id }) => id);
      return `${label}: ${topics.join(", ")} (${review.isConfirmed ? "confirmed" : "draft"})`;
    });
  }

  subject(label: string) {
    const { document, copies } = this.rows().find((row) => row.label === label)!;
    return { scheme: this.scheme, document, copies: copies.map((copy) => copy.document) };
  }

  judge(label: string, verdict: "accept" | "reject", id: string) {
    const decided = { accept, reject }[verdict](this.#verdicts(label), topic(id), {
      task: this.task,
      ancestors: () => [],
    });
    this.workspace.reviews.judge(this.subject(label), decided, verdict);
  }

  confirm(label: string) {
    this.workspace.reviews.confirm(this.subject(label), this.#verdicts(label));
  }

  travel(direction: "undo" | "redo") {
    return this.workspace.history.travel(direction, this.scheme.id);
  }

  texts() {
    return [...this.workspace.documents.texts().values()].sort();
  }

  #verdicts(label: string) {
    return this.rows().find((row) => row.label === label)!.review?.latest ?? proposal;
  }
}

export class Tab extends Desk {
  readonly failures: unknown[] = [];
  readonly inbox: unknown[] = [];
  readonly vault: Vault;
  readonly keeper: Keeper;
  readonly loaded: Promise<void>;
  readonly #browser: Browser;
  readonly #channel: Channel;

  constructor(browser: Browser) {
    super();
    this.#browser = browser;
    this.vault = new Vault(browser.name, browser.keyStore);
    this.keeper = new Keeper(this.workspace, this.vault, {
      onFailure: (error) => this.failures.push(error),
      onBlocked: () => this.failures.push("blocked"),
      onDamage: () => this.failures.push("damage"),
    });
    this.#channel = {
      onmessage: null,
      close() {},
      postMessage: (message) => {
        for (const tab of browser.tabs) if (tab !== this) tab.inbox.push(structuredClone(message));
      },
    };
    new Tabs(this.workspace, this.keeper, this.#channel, () => undefined);
    this.loaded = this.keeper.load();
  }

  hear() {
    for (const data of this.inbox.splice(0)) this.#channel.onmessage!.call(undefined!, { data } as MessageEvent);
  }

  /** Nothing that is still queued is stored, unless the page would ask the user to wait. */
  async close() {
    if (this.keeper.isBehind) await this.keeper.idle();
    this.#browser.tabs.delete(this);
    this.vault.close();
  }
}

let browsers = 0;

export class Browser {
  readonly name = `work ${++browsers}`;
  readonly tabs = new Set<Tab>();
  readonly keyFiles = new Map<string, Uint8Array>();
  hasKeyFiles = true;
  readonly keyStore: KeyStore = {
    write: async (name, bytes) => this.hasKeyFiles && Boolean(this.keyFiles.set(name, bytes)),
    read: async (name) => this.keyFiles.get(name),
    remove: async (name) => void this.keyFiles.delete(name),
    removeAll: async () => this.keyFiles.clear(),
  };

  /** The tab is still loading. */
  start() {
    const tab = new Tab(this);
    this.tabs.add(tab);
    return tab;
  }

  async open() {
    const tab = this.start();
    await this.settle();
    return tab;
  }

  async settle() {
    do {
      for (const tab of this.tabs) tab.hear();
      for (const tab of this.tabs) await tab.keeper.idle();
    } while ([...this.tabs].some((tab) => tab.inbox.length > 0));
  }

  /** Closes every tab, and comes back. */
  async restart() {
    await this.settle();
    for (const tab of this.tabs) await tab.close();
    return this.open();
  }
}
