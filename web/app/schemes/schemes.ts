import { computed, signal } from "@preact/signals";
import type { Classifier } from "pandect";
import { messageOf } from "../format.js";
import { codeAtHand, keepModels } from "../offline/offline.js";
import { site } from "../site.js";
import { database } from "../storage/database.js";
import { chooseMode, usesTransformer } from "../transformer/modes.js";
import { loadAfresh } from "./loading.js";
import { fetchManifest, urlOf, type ModelFile } from "./manifest.js";

/** A filing scheme, and the model that files under it. */
export interface Scheme {
  /** Corrections are stored under this, so it stays the same when the model is retrained. */
  key: string;
  title: string;
  bytes: number;
  /** A URL for the site's models, and the file itself for the user's own. */
  source: string | Blob;
  /** True of any neural network: each waits until the user agrees to download ONNX Runtime. */
  isTransformer?: boolean;
  /** Tells the other networks from a transformer, where it is known before the model is open. */
  readsWords?: boolean;
  /** A transformer that fuses with this scheme's model. */
  companion?: { source: string; bytes: number };
}

type ModelState =
  | { status: "offered" }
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

async function open(wanted: Scheme): Promise<void> {
  const signal = closeModel();
  scheme.value = wanted;
  const onProgress = ({ loaded }: { loaded: number }) => {
    if (!signal.aborted) model.value = { status: "loading", loaded };
  };
  if (wanted.isTransformer && !usesTransformer(wanted.key)) {
    model.value = { status: "offered" };
    return;
  }
  try {
    // What is fetched before the service worker is in control is not kept for offline use.
    if (wanted.isTransformer) await codeAtHand;
    const opened = await loadAfresh(wanted.source, { signal, onProgress });
    if (signal.aborted) opened.close();
    else model.value = { status: "ready", classifier: opened };
    if (wanted.isTransformer && !signal.aborted) void keepModels();
  } catch (error) {
    if (!signal.aborted) model.value = { status: "failed", message: messageOf(error) };
  }
}

/** The user has agreed to the download of a scheme whose own model is a transformer. */
export function accept(offered: Scheme): void {
  chooseMode(offered.key, "transformer");
  void open(offered);
}

export function choose(wanted: Scheme): void {
  database.write("settings", [{ key: "scheme", value: wanted.key }]);
  void open(wanted);
}

const located = ({ file, bytes }: ModelFile) => ({ source: urlOf(file, site), bytes });

/** Lists the site's models and opens the one last used, or else the first. */
export async function openFirst(preferredKey?: unknown): Promise<void> {
  model.value = { status: "loading", loaded: 0 };
  try {
    siteSchemes.value = (await fetchManifest(site)).map((entry) => ({
      ...located(entry),
      key: `site:${entry.file}`,
      title: entry.title,
      isTransformer: entry.transformer,
      readsWords: entry.reads_words,
      companion: entry.companion && located(entry.companion),
    }));
  } catch (error) {
    if (!scheme.value) model.value = { status: "failed", message: messageOf(error) };
    return;
  }
  const first = schemes.value.find(({ key }) => key === preferredKey) ?? schemes.value[0];
  if (!first || scheme.value) return;
  // A transformer waits for the offline copy, which waits for this function.
  if (first.isTransformer) void open(first);
  else await open(first);
}

/** Starts the chosen model again, after a failure or a crash. */
export const reopen = () => void (scheme.value ? open(scheme.value) : openFirst());
