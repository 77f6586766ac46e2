import { codeCache, ownCaches } from "../offline/caches.js";
import { site } from "../site.js";
import { cached, download, isHtml, keep, promptly } from "./network.js";
import { release, scope, type FetchEvent } from "./scope.js";

const cacheName = codeCache(release.id);
const assets = release.files.map((file) => new URL(file, site).href);

export const isAsset = (url: string) => assets.includes(url);

export function isPage(url: string): boolean {
  const { origin, pathname } = new URL(url);
  return [site.href, `${site.href}index.html`].includes(origin + pathname);
}

/** Tells this release's page from a host's sign-in page, and from another release's. */
async function isThisRelease(page: Response): Promise<boolean> {
  return page.ok && (await page.clone().text()).includes(`name="pandect-release" content="${release.id}"`);
}

async function cacheOne(url: string): Promise<void> {
  if (await cached(cacheName, url)) return;
  // An asset's name holds a hash of its contents, so an earlier release's copy is as good.
  const response = (isAsset(url) ? await caches.match(url) : undefined) ?? (await download(url));
  const isRight = isAsset(url) ? response.ok && !isHtml(response) : await isThisRelease(response);
  if (!isRight) throw new Error(`${url} is not this release's file`);
  await keep(cacheName, url, response);
}

export const cacheCode = () => Promise.all([site.href, ...assets].map(cacheOne));

/** A tab that is still open on an earlier release needs its readers, so they stay until there is only one tab. */
export async function dropEarlierReleases(): Promise<void> {
  if ((await scope.clients.matchAll()).length > 1) return;
  const earlier = (await ownCaches()).filter((name) => name.startsWith(codeCache("")) && name !== cacheName);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/** Pages of a newer release, whose files this worker does not know, until their own worker takes over. */
export const newerPages = new Set<string>();

/** From the host if it answers, so that a new release is in use from the first visit after it is published. */
export async function page({ request, resultingClientId }: FetchEvent): Promise<Response> {
  const answer = fetch(request);
  const fresh = await promptly(answer);
  const response = fresh ?? (await cached(cacheName, site.href)) ?? (await answer);
  if (!(await isThisRelease(response))) newerPages.add(resultingClientId);
  return response;
}

/** This release's file, or one of an earlier release that is still cached. */
export async function asset(url: string): Promise<Response | undefined> {
  for (const name of new Set([cacheName, ...(await ownCaches())])) {
    const copy = await cached(name, url);
    if (copy) return copy;
  }
  return isAsset(url) ? download(url) : undefined;
}
