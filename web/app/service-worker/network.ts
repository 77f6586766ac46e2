/** How long to wait for the host before a cached copy will do. */
const patienceMilliseconds = 3000;

/** No policy can bind a service worker on a host that sets no headers, so the mode keeps it to its own origin. */
export const download = (url: string) => fetch(url, { mode: "same-origin", cache: "no-cache" });

export const isHtml = (response: Response) => response.headers.get("content-type")?.startsWith("text/html") ?? false;

/** The host's answer, or nothing if it is slow, broken or out of reach. */
export function promptly(answer: Promise<Response>): Promise<Response | undefined> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMilliseconds));
  const usable = answer.then((response) => (response.status < 500 ? response : undefined)).catch(() => undefined);
  return Promise.race([usable, late]);
}

/** Looks in one cache without creating it. */
export const cached = (cacheName: string, url: string) => caches.match(url, { cacheName, ignoreVary: true });

let stopped = false;

/** After the user has erased everything, a download that is still under way must not bring a cache back. */
export function setStopped(value: boolean): void {
  stopped = value;
}

/** The copy is a new response, since a browser will not open a page from one that was redirected. */
export async function keep(cacheName: string, url: string, response: Response, headers: Record<string, string> = {}) {
  const body = await response.blob();
  const type = response.headers.get("content-type") ?? "application/octet-stream";
  const copy = new Response(body, { headers: { "content-type": type, "content-length": `${body.size}`, ...headers } });
  if (!stopped) await (await caches.open(cacheName)).put(url, copy);
}
