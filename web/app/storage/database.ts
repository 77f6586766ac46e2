import { signal } from "@preact/signals";
import { deleteDB, openDB, type IDBPDatabase } from "idb";
import { messageOf } from "../format.js";
import { announce } from "../notices.js";
import { storagePrefix } from "../site.js";
import { stores, version, type Records } from "./format.js";

type Store = keyof Records;

const name = `${storagePrefix}work`;

function explain(error: unknown): string {
  const kind = error instanceof DOMException ? error.name : "";
  if (kind === "VersionError") return "What is stored comes from a newer release, and has been left as it is.";
  return kind === "QuotaExceededError" ? "The browser's storage is full." : `The browser says: ${messageOf(error)}`;
}

/** The page's IndexedDB database. When it fails, the page says so and works on from memory. */
class Database {
  /** Whether something that should have been stored was not. */
  readonly failed = signal(false);
  #connection?: IDBPDatabase;
  #erased = false;

  async open(): Promise<void> {
    try {
      this.#connection = await openDB(name, version, {
        upgrade(created) {
          for (const store of stores) created.createObjectStore(store, { keyPath: "key" });
        },
        // Another tab is erasing or upgrading, and waits for this one to let go.
        blocking: () => this.#connection?.close(),
      });
    } catch (error) {
      this.#report(error);
    }
  }

  async read<Name extends Store>(store: Name): Promise<Records[Name][]> {
    try {
      return ((await this.#connection?.getAll(store)) ?? []) as Records[Name][];
    } catch (error) {
      this.#report(error);
      return [];
    }
  }

  write<Name extends Store>(store: Name, records: Records[Name][]): void {
    if (records.length > 0) this.#change(store, (table) => records.map((record) => table.put(record)));
  }

  remove(store: Store, keys: string[]): void {
    if (keys.length > 0) this.#change(store, (table) => keys.map((key) => table.delete(key)));
  }

  clear(store: Store): void {
    this.#change(store, (table) => [table.clear()]);
  }

  /** Nothing is stored from then on. */
  close(): void {
    this.#erased = true;
    this.#connection?.close();
  }

  async erase(): Promise<void> {
    this.close();
    await deleteDB(name);
  }

  #change(store: Store, request: (table: ReturnType<typeof tableOf>) => Promise<unknown>[]): void {
    if (this.#erased || !this.#connection) return;
    try {
      const table = tableOf(this.#connection, store);
      const requests = request(table);
      // Committed at once, so that a reload straight after a correction finds it.
      table.transaction.commit();
      Promise.all([table.transaction.done, ...requests]).catch((error: unknown) => {
        this.#report(error);
      });
    } catch (error) {
      this.#report(error);
    }
  }

  #report(error: unknown): void {
    this.failed.value = true;
    announce("Your work is not being stored", `Export it before you close this page. ${explain(error)}`);
  }
}

const tableOf = (connection: IDBPDatabase, store: Store) => connection.transaction(store, "readwrite").store;

export const database = new Database();
