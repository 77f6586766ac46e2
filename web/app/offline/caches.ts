// Shared by the page and the service worker.
import { storagePrefix } from "../site.js";

export const modelCache = `${storagePrefix}models`;

export const codeCache = (release: string) => `${storagePrefix}code:${release}`;

/** A page that is not served securely has no caches, and a private window may refuse them. */
export async function ownCaches(): Promise<string[]> {
  try {
    return (await caches.keys()).filter((name) => name.startsWith(storagePrefix));
  } catch {
    return [];
  }
}

/** Returns whether there was a copy of this model. */
export async function forgetCached(url: string): Promise<boolean> {
  return (await ownCaches()).includes(modelCache) && (await caches.open(modelCache)).delete(url);
}
