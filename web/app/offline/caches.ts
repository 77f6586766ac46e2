// Shared by the page and the service worker.
import { storagePrefix } from "../browser/site.js";

export const modelCache = `${storagePrefix}models`;

/** A release's page is put there last, so the cache is complete if it has that. */
export const codeCache = (release: string) => `${storagePrefix}code:${release}`;

/** A page that is not served securely has no caches, and a private window may refuse them. */
async function unlessRefused<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

export async function ownCaches(): Promise<string[]> {
  return (await unlessRefused(() => caches.keys()))?.filter((name) => name.startsWith(storagePrefix)) ?? [];
}

/** Looks in one cache without creating it. */
export const cached = (cacheName: string, url: string) =>
  unlessRefused(() => caches.match(url, { cacheName, ignoreVary: true }));

/** The newest copy in any of the site's caches. */
export async function cachedAnywhere(url: string): Promise<Response | undefined> {
  for (const name of (await ownCaches()).reverse()) {
    const copy = await cached(name, url);
    if (copy) return copy;
  }
  return undefined;
}

export async function cachedUrls(cacheName: string): Promise<string[]> {
  if (!(await ownCaches()).includes(cacheName)) return [];
  return (await unlessRefused(async () => (await caches.open(cacheName)).keys()))?.map(({ url }) => url) ?? [];
}

export const forget = (cacheName: string, url: string) =>
  unlessRefused(async () => (await caches.open(cacheName)).delete(url));

/** Returns whether it could. A full disk must not keep the page from working online. */
export async function keep(cacheName: string, url: string, file: Blob, headers: Record<string, string> = {}) {
  const about = { "content-type": file.type || "application/octet-stream", "content-length": `${file.size}` };
  const copy = new Response(file, { headers: { ...about, ...headers } });
  return (await unlessRefused(async () => (await caches.open(cacheName)).put(url, copy).then(() => true))) ?? false;
}

/** Whether a page is this release's, and not another's or a host's sign-in page. */
export const isPageOf = (release: string, html: string) => html.includes(`name="pandect-release" content="${release}"`);
