import { computed, signal } from "@preact/signals";
import { site } from "../browser/site.js";
import { fetchManifest, type ModelEntry } from "../offline/manifest.js";
import type { CategoryList, OwnModel } from "../workspace/format.js";
import { distinctNames } from "../workspace/names.js";
import { siteOffer } from "../workspace/schemes.js";
import type { Workspace } from "../workspace/workspace.js";

/** What the user can choose: one of the site's models, one of their own, or a list of categories. */
export type Offer = {
  key: string;
  /** Its scheme's id, where that is known before the model is open. */
  scheme?: string;
  title: string;
  bytes: number;
  /** True of any neural network: each waits until the user agrees to download ONNX Runtime. */
  isTransformer: boolean;
  /** Tells the other networks from a transformer. */
  readsWords: boolean;
} & (
  | { entry: ModelEntry; own?: undefined; isList?: undefined }
  | { entry?: undefined; own: OwnModel; isList?: undefined }
  | { entry?: undefined; own?: undefined; isList: true }
);

function ofSite(entry: ModelEntry): Offer {
  const { file, scheme_id: scheme, title, bytes, transformer = false, reads_words: readsWords = false } = entry;
  return { key: siteOffer(file), scheme, title, bytes, isTransformer: transformer, readsWords, entry };
}

export function ownOffer(own: OwnModel): Offer {
  const { scheme, title, file, isTransformer, readsWords } = own;
  return { key: scheme, scheme, title, bytes: file.size, isTransformer, readsWords, own };
}

export function listOffer({ scheme, title }: CategoryList): Offer {
  return { key: `list:${scheme}`, scheme, title, bytes: 0, isTransformer: false, readsWords: false, isList: true };
}

export class Catalogue {
  readonly #entries = signal<ModelEntry[]>([]);
  readonly #workspace: Workspace;
  readonly offers = computed(() => [
    ...this.#entries.value.map(ofSite),
    ...Array.from(this.#workspace.categories.lists().values(), listOffer),
    ...Array.from(this.#workspace.schemes.ownModels().values(), ownOffer),
  ]);
  readonly #names = computed(() => {
    const names = distinctNames(this.offers.value.map(({ title }) => ({ name: title })));
    return new Map(this.offers.value.map(({ key }, at) => [key, names[at]]));
  });

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** Its title, with a number if another has that title too. */
  nameOf({ key, title }: Pick<Offer, "key" | "title">): string {
    return this.#names.value.get(key) ?? title;
  }

  /** The site may have published the scheme under another file name since. */
  find(key: string | undefined, scheme: string | undefined): Offer | undefined {
    const ofScheme = this.offers.value.filter((offer) => scheme !== undefined && offer.scheme === scheme);
    const byKey = (offer: Offer) => offer.key === key;
    return ofScheme.find(byKey) ?? ofScheme[0] ?? this.offers.value.find(byKey);
  }

  async refresh(): Promise<void> {
    this.#entries.value = await fetchManifest(site);
  }
}
