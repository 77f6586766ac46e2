import { computed, signal } from "@preact/signals";
import { load, type Classifier } from "pandect";
import { messageOf } from "../format.js";
import { forgetCached } from "../offline/caches.js";
import { site } from "../site.js";
import { database } from "../storage/database.js";
import { fetchManifest, urlOf } from "./manifest.js";

/** A filing scheme, and the model that files under it. */
export interface Scheme {
  /** Corrections are stored under this, so it stays the same when the model is retrained. */
  key: string;
  title: string;
  bytes: number;
  /** A URL for the site's models, and the file itself for the user's own. */
  source: string | Blob;
}

type ModelState =
  | { status: "loading"; loaded: number }
  | { status: "failed"; message: string }
  | { status: "ready"; classifier: Classifier };

/** How many topics the page lists for a document, unless more are assigned. */
export const topicsShown = 10;

const siteSchemes = signal<Scheme[]>([]);
export const ownSchemes = signal<Scheme[]>([]);
export const schemes = computed(() => [...siteSchemes.value, ...ownSchemes.value]);
export const scheme = signal<Scheme>();
export const model = signal<ModelState>({ status: "loading", loaded: 0 });
export const classifier = computed(() => (model.value.status === "ready" ? model.value.classifier : undefined));

let loading = new AbortController();

export function closeModel(): AbortSignal {
  loading.abort();
  loading = new AbortController();
  classifier.value?.close();
  model.value = { status: "loading", loaded: 0 };
  return loading.signal;
}

async function loadAfresh(source: Scheme["source"], signal: AbortSignal): Promise<Classifier> {
  const onProgress = ({ loaded }: { loaded: number }) => {
    if (!signal.aborted) model.value = { status: "loading", loaded };
  };
  for (let attempt = 1; ; attempt++) {
    try {
      return await load(source, { signal, onProgress });
    } catch (error) {
      // Only the core can tell that a cached model is damaged. Without the copy, the next attempt asks the host.
      const wasCached = !signal.aborted && typeof source === "string" && (await forgetCached(source));
      if (!wasCached || attempt === 2) throw error;
    }
  }
}

async function open(wanted: Scheme): Promise<void> {
  const signal = closeModel();
  scheme.value = wanted;
  try {
    const opened = await loadAfresh(wanted.source, signal);
    if (signal.aborted) opened.close();
    else model.value = { status: "ready", classifier: opened };
  } catch (error) {
    if (!signal.aborted) model.value = { status: "failed", message: messageOf(error) };
  }
}

export function choose(wanted: Scheme): void {
  database.write("settings", [{ key: "scheme", value: wanted.key }]);
  void open(wanted);
}

/** Lists the site's models and opens the one last used, or else the first. */
export async function openFirst(preferredKey?: unknown): Promise<void> {
  model.value = { status: "loading", loaded: 0 };
  try {
    siteSchemes.value = (await fetchManifest(site)).map(({ file, title, bytes }) => {
      return { key: `site:${file}`, title, bytes, source: urlOf(file, site) };
    });
  } catch (error) {
    if (!scheme.value) model.value = { status: "failed", message: messageOf(error) };
    return;
  }
  const first = schemes.value.find(({ key }) => key === preferredKey) ?? schemes.value[0];
  if (first && !scheme.value) await open(first);
}

/** Starts the chosen model again, after a failure or a crash. */
export const reopen = () => void (scheme.value ? open(scheme.value) : openFirst());
