import type { Downloading } from "./download.js";

interface Running {
  file: Promise<Blob>;
  stop: AbortController;
  waiting: Set<Downloading>;
}

/** Lets whoever wants a file join a download of it that is under way. That stops when nobody wants it any more. */
export class SharedDownloads {
  readonly #running = new Map<string, Running>();

  async get(key: string, start: (downloading: Downloading) => Promise<Blob>, wish: Downloading): Promise<Blob> {
    wish.signal.throwIfAborted();
    const running = this.#running.get(key) ?? this.#start(key, start);
    const cancelled = Promise.withResolvers<never>();
    const leave = () => {
      running.waiting.delete(wish);
      if (running.waiting.size > 0 || this.#running.get(key) !== running) return;
      this.#running.delete(key);
      running.stop.abort();
    };
    const cancel = () => {
      leave();
      cancelled.reject(wish.signal.reason);
    };
    running.waiting.add(wish);
    wish.signal.addEventListener("abort", cancel);
    try {
      return await Promise.race([running.file, cancelled.promise]);
    } finally {
      wish.signal.removeEventListener("abort", cancel);
      leave();
    }
  }

  /** Whoever waits for one then fails. */
  stopAll(): void {
    for (const { stop } of this.#running.values()) stop.abort();
    this.#running.clear();
  }

  #start(key: string, start: (downloading: Downloading) => Promise<Blob>): Running {
    const [stop, waiting] = [new AbortController(), new Set<Downloading>()];
    const onProgress = (loaded: number) => {
      for (const wish of waiting) wish.onProgress?.(loaded);
    };
    const running = { file: start({ signal: stop.signal, onProgress }), stop, waiting };
    this.#running.set(key, running);
    return running;
  }
}
