import { send } from "./errands.js";
import { downloadHeader } from "./messages.js";

export interface Downloading {
  signal: AbortSignal;
  onProgress?: (loaded: number) => void;
}

/** A line may be as slow as it likes, but this long a silence means that it has stalled. */
const stallSeconds = 30;

/** One of the site's files. `patienceSeconds` is how long the host may take to begin. */
export async function download(
  url: string,
  { signal, onProgress, patienceSeconds = stallSeconds }: Downloading & { patienceSeconds?: number },
): Promise<Blob> {
  const stop = new AbortController();
  const abort = () => {
    stop.abort();
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  const allow = (seconds: number) => {
    clearTimeout(timer);
    timer = setTimeout(abort, seconds * 1000);
  };
  const failure = (cause: string) => new Error(`${url.split("?")[0] ?? url}: ${cause}`);
  const failAs = (cause: string) => (): never => {
    signal.throwIfAborted();
    throw failure(stop.signal.aborted ? "the server has stopped sending" : cause);
  };

  signal.addEventListener("abort", abort);
  try {
    await send("attend");
    signal.throwIfAborted();
    allow(patienceSeconds);
    const request = { signal: stop.signal, cache: "no-cache", headers: { [downloadHeader]: "1" } } as const;
    const { ok, status, body, headers } = await fetch(url, request).catch(failAs("the server could not be reached"));
    const type = headers.get("content-type") ?? "";
    if (!ok || !body) throw failure(`the server answered with status ${status}`);
    if (type.startsWith("text/html") && !url.endsWith("/")) {
      throw failure("the server answered with a web page instead of the file");
    }
    const pieces: BlobPart[] = [];
    const reader = body.getReader();
    for (let loaded = 0; ;) {
      allow(stallSeconds);
      const { done, value } = await reader.read().catch(failAs("the download broke off"));
      if (done) return new Blob(pieces, { type });
      pieces.push(value);
      loaded += value.length;
      onProgress?.(loaded);
    }
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
    abort();
  }
}
