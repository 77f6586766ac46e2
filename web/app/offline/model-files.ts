import { createXXHash3 } from "hash-wasm";
import { inspect } from "pandect";
import { site } from "../browser/site.js";
import { cached, cachedUrls, forget, keep, modelCache } from "./caches.js";
import { download, type Downloading } from "./download.js";
import { addressOf, filesIn, manifestFile, urlOf, type ModelEntry, type ModelFile } from "./manifest.js";
import { release } from "./release.js";
import { SharedDownloads } from "./shared-downloads.js";

const schemeHeader = "pandect-scheme";

/** A model is cached by its content, so a new publication or a new name costs no download. */
const keyOf = ({ file, checksum }: ModelFile) => urlOf(checksum ? `cached/${checksum}` : file, site);

async function isListed(file: Blob, { checksum, bytes }: ModelFile): Promise<boolean> {
  if (file.size !== bytes) return false;
  return (await createXXHash3()).update(new Uint8Array(await file.arrayBuffer())).digest("hex") === checksum;
}

const copyOf = async (key: string) => (await cached(modelCache, key))?.blob().catch(() => undefined);

/** Gzip carries a checksum. */
const unpacks = (file: Blob) =>
  file
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeTo(new WritableStream())
    .then(
      () => true,
      () => false,
    );

/** The site's models, ONNX Runtime, OCR and the lexicon. Each is checked before it is cached, and fetched only if the cache lacks it. */
export class ModelFiles {
  readonly #downloads = new SharedDownloads();
  /** Files with no listed checksum that this visit has fetched. */
  readonly #current = new Set<string>();
  /** What the page has used, and could not cache. */
  readonly #unkept = new Set<string>();

  model(listed: ModelFile, downloading: Downloading): Promise<Blob> {
    const get = listed.checksum ? this.#byContent : this.#byName;
    return this.#downloads.get(keyOf(listed), (shared) => get.call(this, listed, shared), downloading);
  }

  /** For when the user tries again, who must not be left to wait for a download that has stalled too. */
  stopDownloads(): void {
    this.#downloads.stopAll();
  }

  /** Fetches a model for a later visit. */
  async keep(listed: ModelFile, signal: AbortSignal): Promise<void> {
    if (listed.checksum && (await cached(modelCache, keyOf(listed)))) return;
    await this.model(listed, { signal }).catch(() => undefined);
  }

  /** The cached model that this one is to replace. */
  async earlierVersion(listed: ModelFile): Promise<Blob | undefined> {
    for (const key of listed.scheme_id ? await cachedUrls(modelCache) : []) {
      if ((await this.#schemeAt(key)) === listed.scheme_id) return copyOf(key);
    }
    return undefined;
  }

  /** A gzipped file of the page's own, if the cache has it whole. It causes no request. */
  async keptRuntime(url: string): Promise<Blob | undefined> {
    const copy = await copyOf(url);
    return copy && (await unpacks(copy)) ? copy : undefined;
  }

  async runtime(url: string, signal: AbortSignal, onProgress?: Downloading["onProgress"]): Promise<Blob> {
    const copy = await this.keptRuntime(url);
    if (copy) return copy;
    const file = await download(url, { signal, onProgress });
    if (!(await unpacks(file))) throw new Error(`${url}: the file is damaged or incomplete`);
    await this.#keep(url, file, signal);
    return file;
  }

  /** Whether every scheme, and all else that this visit has used, would open with no connection. */
  async areKept(entries: ModelEntry[]): Promise<boolean> {
    const kept = new Set(await cachedUrls(modelCache));
    // A build's program is fetched before its WebAssembly.
    const hasRuntime = release.runtime.some((url) => !url.includes(".worker") && kept.has(url));
    const opens = (entry: ModelEntry) => kept.has(keyOf(entry)) && (hasRuntime || !entry.transformer);
    return this.#unkept.size === 0 && entries.every(opens);
  }

  /** Drops what the site no longer offers. A model's earlier version stays until the new one is there. */
  async prune(entries: ModelEntry[]): Promise<void> {
    const kept = await cachedUrls(modelCache);
    const wanted = new Set([
      urlOf(manifestFile, site),
      ...release.runtime,
      ...release.ocr,
      release.lexicon.url,
      ...filesIn(entries).map(keyOf),
    ]);
    const awaited = entries.filter((entry) => !kept.includes(keyOf(entry))).flatMap(({ scheme_id: id }) => id ?? []);
    for (const key of kept) {
      if (!wanted.has(key) && !awaited.includes(await this.#schemeAt(key))) await forget(modelCache, key);
    }
  }

  async #byContent(listed: ModelFile, downloading: Downloading): Promise<Blob> {
    const copy = await copyOf(keyOf(listed));
    if (copy && (await isListed(copy, listed))) return copy;
    if (copy) await forget(modelCache, keyOf(listed));
    const file = await download(addressOf(listed, site), downloading);
    if (!(await isListed(file, listed))) {
      const cause = `the model is damaged, or is not the one that ${manifestFile} lists`;
      throw new Error(`${urlOf(listed.file, site)}: ${cause}. If the site is being updated, try again in a minute`);
    }
    await this.#keep(keyOf(listed), file, downloading.signal, listed.scheme_id);
    return file;
  }

  /** Where the list has no checksum, only the host knows whether the file has changed. */
  async #byName(listed: ModelFile, downloading: Downloading): Promise<Blob> {
    const url = keyOf(listed);
    const copy = await copyOf(url);
    if (copy && this.#current.has(url)) return copy;
    try {
      const file = await download(url, { ...downloading, patienceSeconds: copy && 3 });
      await inspect(new File([file], url), { signal: downloading.signal });
      if (await this.#keep(url, file, downloading.signal)) this.#current.add(url);
      return file;
    } catch (error) {
      if (!copy || downloading.signal.aborted) throw error;
      this.#current.add(url);
      return copy;
    }
  }

  async #keep(key: string, file: Blob, signal: AbortSignal, scheme = ""): Promise<boolean> {
    // After the user has erased everything, nothing may bring a cache back.
    signal.throwIfAborted();
    const isKept = await keep(modelCache, key, file, { [schemeHeader]: encodeURIComponent(scheme) });
    if (isKept) this.#unkept.delete(key);
    else this.#unkept.add(key);
    return isKept;
  }

  async #schemeAt(key: string): Promise<string> {
    return decodeURIComponent((await cached(modelCache, key))?.headers.get(schemeHeader) ?? "");
  }
}
