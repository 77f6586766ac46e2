import { computed, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import type { ReadOptions } from "pandect/read";
import type { Ocr } from "../offline/ocr.js";
import type { Intake } from "./intake.js";

/** Enough for a first topic. Every scan gets so many read before any gets the rest. */
const firstPages = 2;

/** Has OCR read the scans of the list, once the user has asked for OCR. */
export class Scanning {
  /** What is left then waits. */
  readonly isStopped = signal(false);
  readonly current = signal<{ name: string; isBegun: boolean; done: number; total: number }>();
  readonly left = computed(() => this.#intake.needing("ocr"));
  readonly #isAtWork = computed(() => this.#ocr.state.value.status === "ready" && !this.isStopped.value);
  readonly #textless = computed(() => new Set(this.left.value.flatMap(({ id, hasText }) => (hasText ? [] : id))));
  readonly #intake: Intake;
  readonly #ocr: Ocr;
  #cancellation?: AbortController;
  #currentId = "";

  constructor(intake: Intake, ocr: Ocr, isCancelled: ReadonlySignal<boolean>) {
    [this.#intake, this.#ocr] = [intake, ocr];
    const ended = signal(0);
    effect(() => {
      ended.valueOf();
      const left = this.#isAtWork.value && !isCancelled.value ? this.left.value : [];
      if (!left.some(({ id }) => id === this.#currentId)) this.#cancellation?.abort();
      const next = left.find(({ isBegun }) => !isBegun) ?? left[0];
      if (!next || this.#cancellation) return;
      void untracked(() => this.#read(next)).finally(() => ended.value++);
    });
  }

  /** Whether this row has no text only because its turn has not come. */
  awaits(id: string): boolean {
    return this.#isAtWork.value && this.#textless.value.has(id);
  }

  async #read({ id, name, isBegun }: { id: string; name: string; isBegun: boolean }): Promise<void> {
    const { signal } = (this.#cancellation = new AbortController());
    this.#currentId = id;
    this.current.value = { name, isBegun, done: 0, total: 0 };
    const onProgress: ReadOptions["onProgress"] = ({ stage, done, total }) => {
      if (stage === "ocr") this.current.value = { name, isBegun, done, total };
    };
    const options = { ...this.#ocr.options, ocrPages: isBegun ? undefined : firstPages, onProgress, signal };
    await this.#intake.readAgain(id, options).catch(() => undefined);
    this.#cancellation = this.current.value = undefined;
  }
}
