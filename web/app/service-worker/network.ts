/** How long to wait for the host before a cached copy will do. */
const patienceMilliseconds = 3000;

/** No policy can bind a service worker on a host that sets no headers, so the mode keeps it to its own origin. */
export const fromHost = (url: string) => fetch(url, { mode: "same-origin", cache: "no-cache" });

/** The host's answer, or nothing if it is slow, broken or out of reach. */
export function promptly(answer: Promise<Response>): Promise<Response | undefined> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMilliseconds));
  const usable = answer.then((response) => (response.status < 500 ? response : undefined)).catch(() => undefined);
  return Promise.race([usable, late]);
}
