import { signal } from "@preact/signals";
import { site } from "../browser/site.js";
import { cached, cachedAnywhere, cachedUrls, codeCache, isPageOf, keep, modelCache, ownCaches } from "./caches.js";
import { download } from "./download.js";
import { send, serviceWorkers } from "./errands.js";
import { entriesIn, manifestFile, urlOf } from "./manifest.js";
import { ModelFiles } from "./model-files.js";
import { release } from "./release.js";

const ownCode = codeCache(release.id);

async function hasCode(): Promise<boolean> {
  const kept = new Set(await cachedUrls(ownCode));
  return Boolean(serviceWorkers?.controller) && [site.href, ...release.code].every((url) => kept.has(url));
}

async function newestWorker(): Promise<ServiceWorker | null> {
  if (!serviceWorkers) return null;
  const registration = await serviceWorkers.register("sw.js", { updateViaCache: "none" });
  // Offline this fails, and the release in hand stays.
  if (!registration.installing) await registration.update().catch(() => undefined);
  const coming = registration.installing ?? registration.waiting;
  while (coming && coming.state !== "activated" && coming.state !== "redundant") {
    await new Promise((resolve) => {
      coming.addEventListener("statechange", resolve, { once: true });
    });
  }
  return registration.active;
}

/** The policy lets workers start from the site's own URLs only for the service worker's sake. It binds no such worker. */
function allowOnlyBoundWorkers(): void {
  const policy = { httpEquiv: "Content-Security-Policy", content: "worker-src blob:" };
  document.head.append(Object.assign(document.createElement("meta"), policy));
}

/** The copy of the site that lets the page start with no connection. The page fetches it, and the service worker serves it. */
export class OfflineCopy {
  readonly state = signal<"preparing" | "ready" | "partial" | "unavailable">("preparing");
  readonly files = new ModelFiles();
  readonly #code = Promise.withResolvers<undefined>();
  /**
   * Resolves once the readers and the trainer can start without a request.
   * Before that, fetching the PDF reader would tell the host that the user has a PDF.
   */
  readonly codeAtHand = this.#code.promise;
  readonly #vectors = Promise.withResolvers<undefined>();
  /** The word vectors are far larger than the code, so they come after it. */
  readonly vectorsAtHand = this.#vectors.promise;
  readonly #ended: AbortSignal;
  #worker?: Promise<ServiceWorker | null | undefined>;
  #turn = Promise.resolve();

  constructor(ended: AbortSignal) {
    this.#ended = ended;
  }

  /** Fetches whatever the copy lacks. Every visitor fetches the same files, whatever they go on to do. */
  complete(): Promise<void> {
    return (this.#turn = this.#turn.then(async () => {
      if (this.#ended.aborted) return;
      // Looking for a new release can take minutes when the host does not answer, and the work must not wait for that.
      if (await hasCode()) this.#haveAll();
      const worker = await (this.#worker ??= newestWorker()
        .catch(() => serviceWorkers?.controller)
        .finally(allowOnlyBoundWorkers));
      if (worker) await this.#keepCode(worker).catch(() => undefined);
      this.#haveAll();
      if (await hasCode()) this.state.value = (await this.#keepModels()) ? "ready" : "partial";
      else this.state.value = "unavailable";
    }));
  }

  /** For when a model has been opened or the list of them has changed. The first time is `complete`'s own. */
  refresh(): void {
    if (this.#worker) void this.complete();
  }

  retry(): void {
    this.state.value = "preparing";
    this.refresh();
  }

  /** Call it once the visit has ended. */
  async remove(): Promise<void> {
    const remove = async () => {
      const registration = await serviceWorkers?.getRegistration();
      if (registration?.scope === site.href) {
        await send("stop", registration.active);
        await registration.unregister();
      }
      await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
    };
    await remove();
    // A registration that was under way cannot be called off.
    void this.#turn.then(remove);
  }

  #haveAll(): void {
    this.#code.resolve(undefined);
    this.#vectors.resolve(undefined);
  }

  async #keepCode(worker: ServiceWorker): Promise<void> {
    const signal = this.#ended;
    signal.throwIfAborted();
    await send("attend", worker);
    const keepOne = async (url: string) => {
      if (await cached(ownCode, url)) return;
      // An asset's name holds a hash of its contents, so an earlier release's copy is as good.
      const earlier = url === site.href ? undefined : await cachedAnywhere(url);
      const file = await (earlier?.blob() ?? download(url, { signal }));
      const isRight = url !== site.href || isPageOf(release.id, await file.text());
      signal.throwIfAborted();
      if (!isRight || !(await keep(ownCode, url, file))) throw new Error(`${url} was not kept`);
    };
    // One at a time, since on a slow line a request that waits its turn would seem to have stalled.
    const { code = [], vectors = [] } = Object.groupBy(release.code, (url) =>
      url.endsWith(".vectors") ? "vectors" : "code",
    );
    for (const url of code) await keepOne(url);
    this.#code.resolve(undefined);
    for (const url of [...vectors, site.href]) await keepOne(url);
    await send("tidy", worker);
  }

  /** Goes by the list that a start with no connection would find, which another tab may have renewed. */
  async #keepModels(): Promise<boolean> {
    const listed = async () => {
      const list = await cached(modelCache, urlOf(manifestFile, site));
      return (list && (await entriesIn(list))) ?? [];
    };
    for (const entry of await listed()) if (!entry.transformer) await this.files.keep(entry, this.#ended);
    const entries = await listed();
    if (entries.length === 0 || this.#ended.aborted) return false;
    await this.files.prune(entries);
    return this.files.areKept(entries);
  }
}
