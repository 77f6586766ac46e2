import { modelCache } from "../offline/caches.js";
import { entriesIn, manifestFile, urlOf } from "../schemes/manifest.js";
import { site } from "../site.js";
import { cached, download, isHtml, keep, promptly } from "./network.js";

export const manifestUrl = urlOf(manifestFile, site);

/** Says which publication of the site a cached file belongs to. */
const editionHeader = "pandect-edition";

/** The models follow this file and not the code's release, since a firm replaces them without building anything. */
export async function manifest(): Promise<Response> {
  const copy = await cached(modelCache, manifestUrl);
  const answer = download(manifestUrl);
  const fresh = await (copy ? promptly(answer) : answer);
  if (fresh?.ok && (await entriesIn(fresh.clone()))) {
    const edition = fresh.headers.get("etag") ?? fresh.headers.get("last-modified") ?? "";
    // A full disk must not keep the page from its models.
    await keep(modelCache, manifestUrl, fresh.clone(), { [editionHeader]: edition }).catch(() => undefined);
    return fresh;
  }
  return copy ?? answer;
}

/** The edition of each listed model, by its URL. */
async function listed(): Promise<Map<string, string>> {
  const list = (await cached(modelCache, manifestUrl)) ?? (await manifest());
  const edition = list.headers.get(editionHeader) ?? list.headers.get("etag") ?? list.headers.get("last-modified");
  const entries = (await entriesIn(list)) ?? [];
  return new Map(entries.map(({ file, bytes }) => [urlOf(file, site), `${bytes} ${edition ?? ""}`.trim()]));
}

/** A host may send its sign-in or error page under any type, but a model is always gzip. */
async function keepModel(url: string, edition: string, response: Response): Promise<void> {
  const file = await response.blob();
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first === 0x1f && second === 0x8b) await keep(modelCache, url, new Response(file), { [editionHeader]: edition });
}

const keeping = new Map<string, Promise<void>>();

/** Resolves once the models being downloaded are cached. */
export const allKept = () => Promise.all(keeping.values());

async function modelOf(url: string, edition: string): Promise<Response> {
  await keeping.get(url);
  const copy = await cached(modelCache, url);
  if (copy?.headers.get(editionHeader) === edition) return copy;

  const fresh = await download(url).catch(() => Response.error());
  if (!fresh.ok || isHtml(fresh)) return copy ?? fresh;
  // The page reads its own branch of the stream as it arrives, to show progress.
  const kept = keepModel(url, edition, fresh.clone()).catch(() => undefined);
  keeping.set(url, kept);
  return fresh;
}

/** Nothing, if `models.json` does not list the URL. */
export async function model(url: string): Promise<Response | undefined> {
  const edition = (await listed().catch(() => undefined))?.get(url);
  return edition === undefined ? undefined : modelOf(url, edition);
}

/** Caches the listed models and drops any others. Returns whether every one is now there. */
export async function cacheModels(): Promise<boolean> {
  const models = await listed();
  const cache = await caches.open(modelCache);
  for (const { url } of await cache.keys()) if (url !== manifestUrl && !models.has(url)) await cache.delete(url);

  let complete = models.size > 0;
  for (const [url, edition] of models) {
    void (await modelOf(url, edition)).body?.cancel();
    await keeping.get(url);
    complete &&= (await cached(modelCache, url))?.headers.get(editionHeader) === edition;
  }
  return complete;
}
