import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce, randomBytes } from "@noble/ciphers/utils.js";
import { deleteDB, openDB, type IDBPDatabase } from "idb";
import { pacer } from "../browser/pace.js";
import { format1Stores, type Format1 } from "../workspace/format-1.js";
import { privateKinds, version } from "../workspace/format.js";
import { randomId } from "../workspace/ids.js";

/** Each has keys of its own, so that it can be destroyed alone. */
const shelves = ["work", ...privateKinds] as const;
type Shelf = (typeof shelves)[number];

export interface KeyStore {
  /** Returns whether it could. */
  write(name: string, bytes: Uint8Array): Promise<boolean>;
  read(name: string): Promise<Uint8Array | undefined>;
  remove(name: string): Promise<void>;
  removeAll(): Promise<void>;
}

export interface Key {
  name: string;
  shelf: Shelf;
  bytes: Uint8Array;
}

/** It has the bytes only where the key store could not take them. */
type KeyRecord = Omit<Key, "bytes"> & Partial<Key>;

interface Parcel {
  id: string;
  key: string;
  sealed: Uint8Array;
}

// Not crypto.subtle, which a page on a plain http: intranet lacks, and which could not answer before a reload.
const cipher = ({ bytes }: Key) => managedNonce(xchacha20poly1305)(bytes);

function seal(key: Key, text: string): Parcel {
  return { id: randomId(), key: key.name, sealed: cipher(key).encrypt(new TextEncoder().encode(text)) };
}

/**
 * Parcels of text in IndexedDB. That deletes lazily, and leaves what it deleted readable on the disk, so each parcel is
 * encrypted under a key that is kept elsewhere. Deleting the key is what deletes the parcels.
 */
export class Vault {
  readonly #name: string;
  readonly #keyStore: KeyStore;
  #connection?: IDBPDatabase;
  #isClosed = false;

  constructor(name: string, keyStore: KeyStore) {
    this.#name = name;
    this.#keyStore = keyStore;
  }

  /** `onBlocked` hears that a tab of an earlier release keeps the database from being upgraded. */
  async open(onBlocked: () => void): Promise<void> {
    this.#connection = await openDB(this.#name, version, {
      upgrade(database) {
        for (const store of [...shelves, "keys"].filter((name) => !database.objectStoreNames.contains(name))) {
          database.createObjectStore(store, { keyPath: store === "keys" ? "name" : "id" });
        }
      },
      blocked: onBlocked,
      // Another tab is erasing or upgrading, and waits for this one to let go.
      blocking: () => this.#connection?.close(),
    });
    if (this.#isClosed) this.close();
  }

  /** The texts by their parcels' ids, and how many parcels could not be opened. */
  async read(shelf: Shelf): Promise<{ texts: Map<string, string>; unreadable: number }> {
    const parcels = (await this.#database.getAll(shelf)) as Parcel[];
    const keys = new Map((await this.#keysOf(shelf)).map((key) => [key.name, key]));
    const texts = new Map<string, string>();
    const breathe = pacer();
    for (const { id, key: name, sealed } of parcels) {
      const key = keys.get(name);
      try {
        if (key) texts.set(id, new TextDecoder().decode(cipher(key).decrypt(sealed)));
      } catch {
        // One damaged parcel must not cost the others.
      }
      await breathe();
    }
    return { texts, unreadable: parcels.length - texts.size };
  }

  async keyFor(shelf: Shelf): Promise<Key> {
    const [present] = await this.#keysOf(shelf);
    if (present) return present;
    const { key, record } = await this.#newKey(shelf);
    await this.#database.put("keys", record);
    return key;
  }

  /** It is committed before this returns, so that a reload straight afterwards finds it. */
  async add(key: Key, text: string, inPlaceOf: Iterable<string> = []): Promise<void> {
    const { store } = this.#database.transaction(key.shelf, "readwrite");
    const requests = [store.put(seal(key, text)), ...Array.from(inPlaceOf, (id) => store.delete(id))];
    store.transaction.commit();
    await Promise.all([store.transaction.done, ...requests]);
  }

  /** Leaves only these texts on the shelf, under a new key, and destroys its earlier keys. */
  async replace(shelf: Shelf, texts: AsyncIterable<string>): Promise<void> {
    const earlier = await this.#keyRecords(shelf);
    let fresh: { key: Key; record: KeyRecord } | undefined;
    const parcels: Parcel[] = [];
    for await (const text of texts) parcels.push(seal((fresh ??= await this.#newKey(shelf)).key, text));

    const change = this.#database.transaction([shelf, "keys"], "readwrite");
    const [store, keys] = [change.objectStore(shelf), change.objectStore("keys")];
    const requests = [store.clear(), ...parcels.map((parcel) => store.put(parcel)), fresh && keys.put(fresh.record)];
    await Promise.all([change.done, ...requests]);
    // A key's record goes after its file, so that an interrupted run leaves the next one a trace.
    for (const { name } of earlier) {
      await this.#keyStore.remove(name);
      await this.#database.delete("keys", name);
    }
  }

  /** What an earlier release stored, until it is forgotten. */
  async readFormat1(): Promise<Format1 | undefined> {
    if (!this.#database.objectStoreNames.contains(format1Stores[0])) return undefined;
    const reading = this.#database.transaction(format1Stores);
    const stores = await Promise.all(format1Stores.map((name) => reading.objectStore(name).getAll()));
    if (stores.every(({ length }) => length === 0)) return undefined;
    return Object.fromEntries(format1Stores.map((name, at) => [name, stores[at]])) as unknown as Format1;
  }

  async forgetFormat1(): Promise<void> {
    const change = this.#database.transaction(format1Stores, "readwrite");
    await Promise.all([change.done, ...format1Stores.map((name) => change.objectStore(name).clear())]);
  }

  /** Nothing is stored from then on. */
  close(): void {
    this.#isClosed = true;
    this.#connection?.close();
  }

  async erase(): Promise<void> {
    this.close();
    await Promise.all([this.#keyStore.removeAll(), deleteDB(this.#name)]);
  }

  get #database(): IDBPDatabase {
    if (!this.#connection || this.#isClosed) throw new Error("the database is closed");
    return this.#connection;
  }

  async #keyRecords(shelf: Shelf): Promise<KeyRecord[]> {
    return ((await this.#database.getAll("keys")) as KeyRecord[]).filter((record) => record.shelf === shelf);
  }

  async #keysOf(shelf: Shelf): Promise<Key[]> {
    const keys = (await this.#keyRecords(shelf)).map(async (record) => {
      const bytes = record.bytes ?? (await this.#keyStore.read(record.name));
      return bytes ? [{ ...record, bytes }] : [];
    });
    return (await Promise.all(keys)).flat();
  }

  async #newKey(shelf: Shelf): Promise<{ key: Key; record: KeyRecord }> {
    const key = { name: randomId(), shelf, bytes: randomBytes(32) };
    const isKeptApart = await this.#keyStore.write(key.name, key.bytes);
    return { key, record: isKeptApart ? { name: key.name, shelf } : key };
  }
}
