import { storagePrefix } from "./site.js";

/** A browser may refuse all storage, and the tab then merely forgets. */
function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** A value that this tab alone finds again after a reload. It is not encrypted, so it must hold nothing confidential. */
export class TabMemory<Value> {
  readonly #key: string;

  constructor(name: string, ended: AbortSignal) {
    this.#key = storagePrefix + name;
    ended.addEventListener("abort", () => {
      attempt((storage) => {
        storage.removeItem(this.#key);
      });
    });
  }

  get(): Value | undefined {
    return attempt((storage) => JSON.parse(storage.getItem(this.#key) ?? "") as Value);
  }

  set(value: Value): void {
    attempt((storage) => {
      storage.setItem(this.#key, JSON.stringify(value));
    });
  }
}
