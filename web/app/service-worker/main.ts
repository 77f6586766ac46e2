// Keeps the site's own files for use offline, and answers the page from them. It is never given a document.
import type { Errand } from "../offline/messages.js";
import { asset, cacheCode, dropEarlierReleases, isAsset, isPage, newerPages, page } from "./code.js";
import { allKept, cacheModels, manifest, manifestUrl, model } from "./models.js";
import { setStopped } from "./network.js";
import { scope, type FetchEvent } from "./scope.js";

scope.addEventListener("install", (event) => {
  event.waitUntil(cacheCode().then(() => scope.skipWaiting()));
});

/** Other pages may live under the site's folder. They and their workers are none of this worker's business. */
async function isOwnClient(id: string): Promise<boolean> {
  const client = await scope.clients.get(id);
  if (!client || newerPages.has(id)) return false;
  if (!client.url.startsWith("blob:")) return isPage(client.url);
  return (await scope.clients.matchAll()).every(({ url }) => isPage(url));
}

async function ownFile(url: string): Promise<Response | undefined> {
  if (url === manifestUrl) return manifest();
  return (isAsset(url) ? undefined : await model(url)) ?? asset(url);
}

/** The page gets the site's own files and nothing else, so not even its own host can be sent anything. */
async function answer({ request, clientId }: FetchEvent): Promise<Response> {
  const file = request.method === "GET" ? await ownFile(request.url) : undefined;
  return file ?? ((await isOwnClient(clientId)) ? Response.error() : fetch(request));
}

scope.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode === "navigate") {
    if (isPage(url)) event.respondWith(page(event));
  } else if (new URL(url).origin === location.origin) {
    const response = answer(event);
    event.respondWith(response);
    event.waitUntil(response.then(allKept));
  }
});

async function run(errand: Errand): Promise<boolean> {
  setStopped(errand.task === "stop");
  if (errand.task === "stop") return true;
  if (errand.task === "models") return cacheModels();

  // The browser may have dropped the cache since this worker was installed.
  await cacheCode();
  if (!(await asset(errand.script))) return false;
  await scope.clients.claim();
  if (isAsset(errand.script)) await dropEarlierReleases();
  return true;
}

scope.addEventListener("message", (event) => {
  const done = run(event.data).catch(() => false);
  event.waitUntil(done.then((outcome) => event.ports[0]?.postMessage(outcome)));
});
