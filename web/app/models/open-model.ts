import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Classifier, ModelInfo } from "pandect";
import { messageOf, sentence } from "../../ui/format.js";
import type { Notices } from "../browser/notices.js";
import { TabMemory } from "../browser/tab-memory.js";
import type { Downloading } from "../offline/download.js";
import type { Lexicon } from "../offline/lexicon.js";
import type { OfflineCopy } from "../offline/offline-copy.js";
import type { Workspace } from "../workspace/workspace.js";
import type { Catalogue, Offer } from "./catalogue.js";
import { Attempts, loadModel, named } from "./loading.js";

type State =
  | { status: "offered" }
  | { status: "listed" }
  | { status: "loading"; loaded: number }
  | { status: "failed"; message: string }
  | { status: "ready"; classifier: Classifier; file: Blob; lexicon?: Blob };

export interface Surroundings {
  workspace: Workspace;
  catalogue: Catalogue;
  offline: OfflineCopy;
  lexicon: Lexicon;
  notices: Notices;
  ended: AbortSignal;
}

const earlierInUse = "An earlier version of the model is in use";

/** The model, or the list of categories, that this tab has chosen. */
export class OpenModel {
  readonly offer = signal<Offer>();
  readonly state = signal<State>({ status: "loading", loaded: 0 });
  readonly classifier = computed(() => (this.state.value.status === "ready" ? this.state.value.classifier : undefined));
  readonly readsPassages = computed(() => this.classifier.value?.info.by_label !== undefined);
  /** The id that the model gives its scheme. */
  readonly statedScheme = signal<string>();
  /** The scheme whose reviews are shown. */
  readonly scheme = computed(() => {
    const stated = this.statedScheme.value;
    return stated && this.#around.workspace.schemes.resolve(stated);
  });
  /** The stored work and the site's models are still being read, so the scheme is not known yet. */
  readonly isLooking = computed(() => !this.#hasLooked.value && !this.offer.value);
  readonly categories = computed(() => {
    const offer = this.offer.value;
    return offer?.isList && this.#around.workspace.categories.lists().get(offer.scheme ?? "");
  });
  /** Nothing until there is a model or a list to go by. */
  readonly task = computed((): ModelInfo["task"] | undefined => {
    const list = this.categories.value;
    return list ? (list.several ? "multi-label" : "single-label") : this.classifier.value?.info.task;
  });
  readonly #around: Surroundings;
  readonly #attempts = new Attempts();
  readonly #hasLooked = signal(false);
  /** A reload must not take another tab's scheme. */
  readonly #ownChoice: TabMemory<Pick<Offer, "key" | "scheme">>;

  constructor(around: Surroundings) {
    this.#around = around;
    this.#ownChoice = new TabMemory("offer", around.ended);
    around.ended.addEventListener("abort", () => this.#close());
    // Any tab may replace or remove a model or a list of the user's own.
    effect(() => {
      const { own, isList } = this.offer.value ?? {};
      const isGone = own
        ? around.workspace.schemes.ownModels().get(own.scheme)?.version !== own.version
        : isList && !this.categories.value;
      if (!isGone) return;
      untracked(() => {
        this.#openAgain();
      });
    });
    effect(() => {
      const [state, lexicon] = [this.state.value, around.lexicon.file.value];
      if (state.status === "ready" && state.lexicon !== lexicon) void untracked(() => this.reopen());
    });
  }

  /** Lists the site's models and opens the one last used, or else the first. */
  async openFirst(stored: Promise<void>): Promise<void> {
    const { workspace, catalogue, lexicon } = this.#around;
    this.state.value = { status: "loading", loaded: 0 };
    const [listing] = await Promise.allSettled([catalogue.refresh(), stored, lexicon.recalled]);
    this.#hasLooked.value = true;
    if (this.offer.value) return;
    const { key, scheme } = this.#ownChoice.get() ?? {};
    const last =
      catalogue.find(key, scheme) ?? catalogue.find(workspace.settings.get("offer"), workspace.settings.get("scheme"));
    const first = last ?? catalogue.offers.value[0];
    if (first) await this.#open(first);
    else if (listing.status === "rejected") this.state.value = { status: "failed", message: messageOf(listing.reason) };
  }

  choose(offer: Offer): void {
    this.#around.workspace.settings.set("offer", offer.key);
    this.#around.workspace.settings.set("scheme", offer.scheme ?? "");
    void this.#open(offer);
  }

  /** The user has agreed to the download of a scheme whose own model is a neural network, or has called it off. */
  agree(offer: Offer, wish: boolean): void {
    this.#around.workspace.settings.set(`mode:${offer.key}`, wish ? "transformer" : "sparse");
    void this.#open(offer);
  }

  /** Starts the chosen model again, after a failure or a crash, or with the lexicon. */
  async reopen(): Promise<void> {
    const offer = this.offer.value;
    if (!offer) return this.openFirst(Promise.resolve());
    if (this.state.value.status !== "failed" || !offer.entry) return this.#open(offer);
    // The site may have been in the middle of an update.
    const signal = this.#close();
    this.#around.offline.files.stopDownloads();
    await this.#around.catalogue.refresh().catch(() => undefined);
    if (!signal.aborted) this.#openAgain();
  }

  #openAgain(): void {
    const { catalogue } = this.#around;
    const { key, scheme, own } = this.offer.value ?? {};
    const next = catalogue.find(key, own ? undefined : scheme) ?? catalogue.offers.value[0];
    if (next) {
      void this.#open(next);
      return;
    }
    this.#close();
    this.offer.value = this.statedScheme.value = undefined;
    void this.reopen();
  }

  #close(): AbortSignal {
    this.classifier.peek()?.close();
    this.state.value = { status: "loading", loaded: 0 };
    return this.#attempts.start();
  }

  async #open(offer: Offer): Promise<void> {
    const { workspace, offline, notices, ended } = this.#around;
    if (ended.aborted) return;
    const signal = batch(() => {
      if (offer !== this.offer.peek()) this.statedScheme.value = offer.scheme;
      this.offer.value = offer;
      return this.#close();
    });
    this.#ownChoice.set({ key: offer.key, scheme: offer.scheme });
    notices.dismiss(earlierInUse);
    if (offer.isList) {
      this.state.value = { status: "listed" };
      return;
    }
    if (offer.isTransformer && workspace.settings.get(`mode:${offer.key}`) !== "transformer") {
      this.state.value = { status: "offered" };
      return;
    }
    const onProgress = (loaded: number) => {
      if (!signal.aborted) this.state.value = { status: "loading", loaded };
    };
    try {
      const file = await this.#fileOf(offer, { signal, onProgress });
      onProgress(offer.bytes);
      const lexicon = this.#around.lexicon.file.peek();
      const classifier = await loadModel(file, offline.files, { signal }, { lexicon });
      if (signal.aborted) {
        classifier.close();
        return;
      }
      batch(() => {
        this.statedScheme.value = offer.scheme ?? classifier.info.scheme_id;
        this.state.value = { status: "ready", classifier, file, lexicon };
      });
    } catch (error) {
      if (signal.aborted) return;
      this.state.value = { status: "failed", message: messageOf(error) };
    }
    offline.refresh();
  }

  async #fileOf({ entry, own }: Exclude<Offer, { isList: true }>, downloading: Downloading): Promise<Blob> {
    if (own) return own.file;
    const { offline, notices } = this.#around;
    try {
      return named(await offline.files.model(entry, downloading), entry);
    } catch (error) {
      const earlier = await offline.files.earlierVersion(entry);
      if (!earlier || downloading.signal.aborted) throw error;
      notices.announce(earlierInUse, `The new one could not be fetched. ${sentence(messageOf(error))}`);
      return named(earlier, entry);
    }
  }
}
