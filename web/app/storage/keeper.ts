import { signal } from "@preact/signals";
import { pacer } from "../browser/pace.js";
import { fromFormat1 } from "../workspace/format-1.js";
import { isPrivate, kinds, privateKinds, type Entry } from "../workspace/format.js";
import { Ledger } from "../workspace/ledger.js";
import type { Workspace } from "../workspace/workspace.js";
import { fromJson, toJson } from "./json.js";
import type { Key, Vault } from "./vault.js";

type PrivateKind = (typeof privateKinds)[number];

const workKinds = kinds.filter((kind) => !isPrivate(kind));

/** A deletion only has to outlive the writes that were under way when it was made. */
const deletionMilliseconds = 24 * 3600 * 1000;

/** In characters. Encrypting more at once would keep the page from answering. */
const parcelLength = 2 ** 20;
const entriesStoredAtOnce = 2000;

const entriesIn = (texts: Map<string, string>) =>
  [...texts.values()].flatMap((text) => text.split("\n").map((line) => fromJson(line) as Entry));

const linesOf = (entries: Entry[]) => entries.map((entry) => JSON.stringify(entry)).join("\n");

async function* parcelsOf(entries: Entry[]): AsyncGenerator<string> {
  const breathe = pacer();
  let [lines, length]: [string[], number] = [[], 0];
  for (const entry of entries) {
    const line = await toJson(entry);
    lines.push(line);
    length += line.length;
    if (length < parcelLength) continue;
    yield lines.join("\n");
    [lines, length] = [[], 0];
    await breathe();
  }
  if (lines.length > 0) yield lines.join("\n");
}

interface Listener {
  /** Hears of the first thing that could not be stored. */
  onFailure(error: unknown): void;
  onDamage(): void;
  onBlocked: () => void;
}

/** Keeps a workspace in the browser's storage. When that fails, it says so, and the page works on from memory. */
export class Keeper {
  /** Whether something that should have been stored was not. */
  readonly hasFailed = signal(false);
  readonly #workspace: Workspace;
  readonly #vault: Vault;
  readonly #listener: Listener;
  #isLoaded = false;
  #workKey?: Key;
  /** Changes that wait for that key. */
  #unstored: Entry[] = [];
  #queue: Promise<void> = Promise.resolve();
  #queued = 0;
  #largeChanges = 0;
  readonly #toRewrite = new Set<PrivateKind>();

  constructor(workspace: Workspace, vault: Vault, listener: Listener) {
    this.#workspace = workspace;
    this.#vault = vault;
    this.#listener = listener;
  }

  /** Whether a reload now would find the texts and the user's own models. */
  get holdsPrivate(): boolean {
    return this.#remembers && !this.hasFailed.value && this.#queued === 0;
  }

  /** Whether a reload now might miss some of the list or the reviews. */
  get isBehind(): boolean {
    return this.hasFailed.value || this.#unstored.length > 0 || this.#largeChanges > 0;
  }

  /** Resolves once all that is queued has been stored, or has failed. */
  async idle(): Promise<void> {
    while (this.#queued > 0) await this.#queue;
  }

  /** Brings back what earlier visits stored. */
  load(): Promise<void> {
    this.#inTurn(async () => {
      await this.#vault.open(this.#listener.onBlocked);
      await this.#convertFormat1();
      await this.#loadWork();
      for (const kind of this.#remembers ? privateKinds : []) {
        this.#workspace.ledger.merge(entriesIn((await this.#vault.read(kind)).texts));
      }
      this.#isLoaded = true;
    });
    const loaded = this.#queue;
    this.#inTurn(async () => {
      this.#workKey = await this.#vault.keyFor("work");
      this.#storeWork([]);
      // A tab may have been closed before it had finished deleting.
      if (this.#workspace.settings.get("remember") === false) this.rewritePrivate();
    });
    return loaded;
  }

  /** Stores this tab's own changes. */
  store(entries: Entry[]): void {
    const work = entries.filter(({ kind }) => !isPrivate(kind));
    this.#storeWork(work);
    if (work.some(({ kind, id }) => kind === "setting" && id === "remember")) this.rewritePrivate();
    for (const kind of this.#remembers ? privateKinds : []) {
      const own = entries.filter((entry) => entry.kind === kind);
      // A model's earlier version may hold a name that has since been left out.
      if (own.some(({ value }) => value === undefined || kind === "model")) this.#rewrite(kind);
      else if (own.length > 0) this.#inTurn(() => this.#addPrivate(kind, own));
    }
  }

  /** Makes the stored texts and models what the user now wants, and destroys whatever else was stored of them. */
  rewritePrivate(): void {
    for (const kind of privateKinds) this.#rewrite(kind);
  }

  get #remembers(): boolean {
    return this.#workspace.settings.get("remember") === true;
  }

  #rewrite(kind: PrivateKind): void {
    if (this.#toRewrite.has(kind)) return;
    this.#toRewrite.add(kind);
    this.#inTurn(() => {
      this.#toRewrite.delete(kind);
      if (this.#remembers && !this.#isLoaded)
        throw new Error("what is stored could not be read, so it is not replaced");
      const kept = this.#workspace.ledger.entries(kind).filter(({ value }) => value !== undefined);
      return this.#vault.replace(kind, parcelsOf(this.#remembers ? kept : []));
    });
  }

  #storeWork(entries: Entry[]): void {
    this.#unstored = this.#unstored.concat(entries);
    if (!this.#workKey || this.#unstored.length === 0) return;
    const [key, unstored] = [this.#workKey, this.#unstored.splice(0)];
    if (unstored.length <= entriesStoredAtOnce) {
      this.#vault.add(key, linesOf(unstored)).catch(this.#fail);
      return;
    }
    this.#largeChanges++;
    this.#inTurn(async () => {
      for await (const text of parcelsOf(unstored)) await this.#vault.add(key, text);
      this.#largeChanges--;
    });
  }

  async #addWork(entries: Entry[], inPlaceOf?: Iterable<string>): Promise<void> {
    await this.#vault.add(await this.#vault.keyFor("work"), linesOf(entries), inPlaceOf);
  }

  async #addPrivate(kind: PrivateKind, entries: Entry[]): Promise<void> {
    for await (const text of parcelsOf(entries)) {
      // Another tab may have replaced the key since the last parcel.
      if (this.#remembers) await this.#vault.add(await this.#vault.keyFor(kind), text);
    }
  }

  /** Each change is a parcel of its own, so a load joins them, without what they have overruled. */
  async #loadWork(): Promise<void> {
    const { texts, unreadable } = await this.#vault.read("work");
    const stored = new Ledger();
    stored.merge(entriesIn(texts));
    const entries = workKinds.flatMap((kind) => stored.entries(kind));
    this.#workspace.ledger.merge(entries);
    if (unreadable > 0) this.#listener.onDamage();
    const lasting = entries.filter(
      ({ value, time }) => value !== undefined || time > Date.now() - deletionMilliseconds,
    );
    if (texts.size > 1 && lasting.length > 0) this.#inTurn(() => this.#addWork(lasting, texts.keys()));
  }

  /** The earlier records are forgotten only once all of them are stored anew. */
  async #convertFormat1(): Promise<void> {
    const earlier = await this.#vault.readFormat1();
    if (!earlier) return;
    const entries = fromFormat1(earlier);
    const ofKinds = (wanted: readonly string[]) => entries.filter(({ kind }) => wanted.includes(kind));
    // If the disk is too full for this, the work still opens.
    this.#workspace.ledger.merge(entries);
    try {
      if (ofKinds(workKinds).length > 0) await this.#addWork(ofKinds(workKinds));
      for (const kind of privateKinds) await this.#addPrivate(kind, ofKinds([kind]));
      await this.#vault.forgetFormat1();
    } catch (error) {
      this.#fail(error);
    }
  }

  #inTurn(work: () => Promise<void>): void {
    this.#queued++;
    this.#queue = this.#queue
      .then(work)
      .catch(this.#fail)
      .finally(() => this.#queued--);
  }

  readonly #fail = (error: unknown): void => {
    if (!this.hasFailed.peek()) this.#listener.onFailure(error);
    this.hasFailed.value = true;
  };
}
