import { site } from "../browser/site.js";
import { cached, cachedAnywhere, codeCache, isPageOf, ownCaches } from "../offline/caches.js";
import { promptly } from "./network.js";
import { release, scope, type FetchEvent } from "./scope.js";

const assets = new Set(release.files.map((file) => new URL(file, site).href));

export const isAsset = (url: string) => assets.has(url);

export function isPage(url: string): boolean {
  const { origin, pathname } = new URL(url);
  return [site.href, `${site.href}index.html`].includes(origin + pathname);
}

/** A tab that is still open on an earlier release needs its readers, so they stay until there is only one tab. */
export async function dropEarlierReleases(): Promise<void> {
  const own = codeCache(release.id);
  if ((await scope.clients.matchAll()).length > 1 || otherReleases.size > 0 || !(await cached(own, site.href))) return;
  const earlier = (await ownCaches()).filter((name) => name.startsWith(codeCache("")) && name !== own);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/** The open pages of another release, whose files this worker does not know. */
export const otherReleases = new Set<string>();

/** From the host if it answers, so that a new release is in use from the first visit after it is published. */
export async function page({ request, resultingClientId }: FetchEvent): Promise<Response> {
  const answer = fetch(request);
  const response = (await promptly(answer)) ?? (await cachedAnywhere(site.href)) ?? (await answer);
  const isOwn = response.ok && isPageOf(release.id, await response.clone().text());
  if (!isOwn) otherReleases.add(resultingClientId);
  return response;
}
