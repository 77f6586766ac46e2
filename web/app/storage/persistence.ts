import { signal } from "@preact/signals";

/** A page that is not served securely has none. */
const manager = () => navigator.storage as StorageManager | undefined;

/** Whether the browser has agreed to keep the site's storage until the user deletes it. */
export class Persistence {
  readonly isGranted = signal<boolean>();
  /** Whether this visit has asked and been answered. */
  readonly wasAsked = signal(false);

  constructor() {
    void this.#learn(manager()?.persisted());
  }

  async request(): Promise<void> {
    await this.#learn(manager()?.persist());
    this.wasAsked.value = true;
  }

  async #learn(answer: Promise<boolean> | undefined): Promise<void> {
    this.isGranted.value = (await answer?.catch(() => false)) ?? false;
  }
}
