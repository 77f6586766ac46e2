import type { KeyToWrite } from "./key.worker.js";
import KeyWorker from "./key.worker.js?worker&inline";
import type { KeyStore } from "./vault.js";

const isAbsence = (error: unknown) => error instanceof DOMException && error.name === "NotFoundError";

function unlessAbsent(error: unknown): undefined {
  if (!isAbsence(error)) throw error;
  return undefined;
}

/** Keys as files in the origin private file system, where deleting a file does delete it. */
export class KeyFiles implements KeyStore {
  readonly #folder: string;

  constructor(name: string) {
    this.#folder = encodeURIComponent(name);
  }

  async write(name: string, bytes: Uint8Array): Promise<boolean> {
    if (!(await root())) return false;
    const worker = new KeyWorker();
    return new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<boolean>) => {
        resolve(data);
      };
      worker.onerror = () => {
        resolve(false);
      };
      worker.postMessage({ folder: this.#folder, name, bytes } satisfies KeyToWrite);
    });
  }

  async read(name: string): Promise<Uint8Array | undefined> {
    const file = await (await this.#open())?.getFileHandle(name).catch(unlessAbsent);
    return file && new Uint8Array(await (await file.getFile()).arrayBuffer());
  }

  async remove(name: string): Promise<void> {
    await (await this.#open())?.removeEntry(name).catch(unlessAbsent);
  }

  async removeAll(): Promise<void> {
    await (await root())?.removeEntry(this.#folder, { recursive: true }).catch(unlessAbsent);
  }

  async #open(): Promise<FileSystemDirectoryHandle | undefined> {
    return (await root())?.getDirectoryHandle(this.#folder).catch(unlessAbsent);
  }
}

/** A page that is not served securely has none, and a private window may refuse it. */
async function root(): Promise<FileSystemDirectoryHandle | undefined> {
  try {
    return await navigator.storage.getDirectory();
  } catch {
    return undefined;
  }
}
