// Answers the page from the caches of the site's own files, and refuses it anything else. It is never given a document.
import { site } from "../browser/site.js";
import { cachedAnywhere } from "../offline/caches.js";
import { downloadHeader, type Errand } from "../offline/messages.js";
import { dropEarlierReleases, isAsset, isPage, otherReleases, page } from "./code.js";
import { listedModels, manifest, manifestUrl, recallModels, setStopped } from "./models.js";
import { fromHost } from "./network.js";
import { scope, type FetchEvent } from "./scope.js";

scope.addEventListener("install", (event) => {
  event.waitUntil(scope.skipWaiting());
});

/** Other pages may live under the site's folder. They and their workers are none of this worker's business. */
async function isOwnClient(id: string): Promise<boolean> {
  const client = await scope.clients.get(id);
  if (!client || otherReleases.has(id)) return false;
  if (!client.url.startsWith("blob:")) return isPage(client.url);
  return (await scope.clients.matchAll()).every(({ url }) => isPage(url));
}

const isOwnFile = (url: string) => url === site.href || isAsset(url) || listedModels.has(url);

async function ownFile(url: string): Promise<Response | undefined> {
  if (url === manifestUrl) return manifest();
  const copy = url.startsWith(`${site.href}assets/`) ? await cachedAnywhere(url) : undefined;
  if (copy) return copy;
  if (!isOwnFile(url)) await recallModels();
  return isOwnFile(url) ? fromHost(url) : undefined;
}

/** The page gets the site's own files and nothing else, so not even its own host can be sent anything. */
async function answer({ request, clientId }: FetchEvent): Promise<Response> {
  const file = request.method === "GET" ? await ownFile(request.url) : undefined;
  return file ?? ((await isOwnClient(clientId)) ? Response.error() : fetch(request));
}

const isDownload = ({ method, url, headers }: Request) =>
  method === "GET" && isOwnFile(url) && headers.has(downloadHeader);

scope.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode === "navigate") {
    if (isPage(url)) event.respondWith(page(event));
  } else if (new URL(url).origin === location.origin && !isDownload(event.request)) {
    event.respondWith(answer(event));
  }
});

async function run(errand: Errand): Promise<void> {
  setStopped(errand === "stop");
  if (errand === "tidy") await dropEarlierReleases();
  if (errand === "attend") await Promise.all([scope.clients.claim(), recallModels()]);
}

scope.addEventListener("message", (event) => {
  const done = run(event.data).catch(() => undefined);
  event.waitUntil(done.then(() => event.ports[0]?.postMessage(true)));
});
