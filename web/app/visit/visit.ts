import { signal } from "@preact/signals";
import { fontsLoaded } from "../browser/fonts.js";
import { Notices } from "../browser/notices.js";
import { Questions } from "../browser/questions.js";
import { Route } from "../browser/route.js";
import { NextOptions } from "../files/options.js";
import { Filing } from "../filing/filing.js";
import { SearchedPile } from "../finding/searched-pile.js";
import { Answering } from "../models/answering.js";
import { Catalogue } from "../models/catalogue.js";
import { Companion } from "../models/companion.js";
import { OpenModel } from "../models/open-model.js";
import { OwnModels } from "../models/own-models.js";
import { Taxonomy } from "../models/taxonomy.js";
import { Lexicon } from "../offline/lexicon.js";
import { Ocr } from "../offline/ocr.js";
import { OfflineCopy } from "../offline/offline-copy.js";
import { BrowserStorage } from "../storage/storage.js";
import { Examples } from "../training/examples.js";
import { NewList } from "../training/new-list.js";
import { TaughtModel } from "../training/taught-model.js";
import { Workspace } from "../workspace/workspace.js";

/**
 * One tab's stay: the workspace, and all that works on it. No module holds any state of the user's, so ending the
 * visit and dropping this object forgets everything. Whatever has a worker or a connection listens to `ended`.
 */
export class Visit {
  readonly #life = new AbortController();
  readonly ended = this.#life.signal;

  readonly workspace = new Workspace();
  readonly notices = new Notices();
  readonly questions = new Questions();
  readonly route = new Route(this.ended);
  readonly storage = new BrowserStorage(this.workspace, this.notices, this.ended, () => {
    this.#end(() => Promise.resolve());
  });
  readonly loaded = this.storage.loaded;
  readonly isLoaded = signal(false);

  readonly catalogue = new Catalogue(this.workspace);
  readonly offline = new OfflineCopy(this.ended);
  readonly ocr = new Ocr(this.offline.files, this.ended);
  readonly lexicon = new Lexicon(this.offline.files, this.ended);
  readonly model: OpenModel = new OpenModel(this);
  readonly taxonomy: Taxonomy = new Taxonomy(this.model, this);
  readonly companion: Companion = new Companion(this.model, this);
  readonly answering = new Answering(this.model, this.companion, this.workspace.settings);
  readonly ownModels: OwnModels = new OwnModels(this.model, this, this.questions);

  readonly readingOptions = new NextOptions();
  /** It outlasts a look at another screen, and is never stored. */
  readonly pastedText = signal("");
  readonly pile: SearchedPile = new SearchedPile(this);
  readonly filing: Filing = new Filing(this);
  readonly examples: Examples = new Examples(this, this.ocr);
  readonly newList: NewList = new NewList(this);
  readonly taughtModel: TaughtModel = new TaughtModel(this.filing.lesson, this);

  readonly #onEnd: (erasing: Promise<unknown>) => void;

  /** A visit ends only when this tab or another erases everything. `onEnd` is then given that work. */
  constructor(onEnd: (erasing: Promise<unknown>) => void) {
    this.#onEnd = onEnd;
    const listening = { signal: this.ended };
    const askBeforeLeaving = (event: Event) => {
      if (this.#wouldLoseWork()) event.preventDefault();
    };
    addEventListener("beforeunload", askBeforeLeaving, listening);
    addEventListener("online", this.offline.refresh.bind(this.offline), listening);
  }

  async start(): Promise<void> {
    void this.loaded.then(() => (this.isLoaded.value = true));
    // The first model has the connection to itself: the readers and the other models come after it.
    await Promise.all([this.model.openFirst(this.loaded), fontsLoaded()]);
    await this.offline.complete();
  }

  erase(): void {
    this.storage.announceErasure();
    this.#end(() => Promise.all([this.storage.erase(), this.offline.remove()]));
  }

  #end(erase: () => Promise<unknown>): void {
    this.#life.abort();
    this.#onEnd(erase());
  }

  #wouldLoseWork(): boolean {
    const { keeper } = this.storage;
    if (this.ownModels.hasUnsaved && !keeper.holdsPrivate) return true;
    return keeper.isBehind && this.filing.rows.value.length + this.workspace.reviews.all().length > 0;
  }
}
