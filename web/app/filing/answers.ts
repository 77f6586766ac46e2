import { effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { messageOf } from "../../ui/format.js";
import { Throttle } from "../browser/throttle.js";
import type { Answer, Answerer, Answering } from "../models/answering.js";
import { batchWorkers } from "../models/loading.js";
import type { OpenModel } from "../models/open-model.js";
import type { Lexicon } from "../offline/lexicon.js";
import type { Documents } from "../workspace/documents.js";
import { Queue } from "./queue.js";

/** A content is read anew when it is added with another encoding. */
type Given = Answer & { text: string };

interface Needs {
  documents: Documents;
  model: OpenModel;
  answering: Answering;
  lexicon: Lexicon;
  isCancelled: ReadonlySignal<boolean>;
}

/** Has the chosen model classify every text of the workspace. */
export class Answers {
  /** By model, and then by content. Each model's are kept, since a transformer is slow. */
  readonly #given = new Map<string, Map<string, Given>>();
  /** It outlasts a restart of the classifier. */
  #chosen = "";
  readonly #changes = signal(0);
  readonly #showing = new Throttle(() => (this.#changes.value = this.#changes.peek() + 1));
  readonly #crashes = new WeakMap<Answerer, Promise<boolean>>();
  readonly #needs: Needs;
  readonly #queue: Queue<string>;

  constructor(needs: Needs) {
    const { documents, model, answering, lexicon, isCancelled } = (this.#needs = needs);
    const mayWork = () => !isCancelled.peek() && Boolean(answering.answerer.peek());
    const mostAtOnce = () => (answering.mode.peek() === "sparse" ? batchWorkers : 1);
    this.#queue = new Queue(this.#classify.bind(this), mayWork, mostAtOnce);
    let basis: unknown[] = [];
    effect(() => {
      const now = [model.offer.value, answering.alwaysAssigns.value, lexicon.file.value, documents.texts().size > 0];
      const chosen = answering.answerer.value?.name ?? this.#chosen;
      const isStale = now.some((part, at) => part !== basis[at]);
      if (isStale) this.#given.clear();
      if (isStale || chosen !== this.#chosen) this.#showing.now();
      [basis, this.#chosen] = [now, chosen];
      if (!isCancelled.value) untracked(this.#classifyAll);
    });
  }

  of(content: string, text: string): Answer | undefined {
    this.#changes.valueOf();
    const own = this.#given.get(this.#chosen)?.get(content);
    if (own?.text === text) return own;
    for (const answers of this.#given.values()) {
      const other = answers.get(content);
      if (other?.prediction && other.text === text) return { ...other, isInterim: true };
    }
    return undefined;
  }

  retryFailures(): void {
    for (const answers of this.#given.values()) {
      for (const [content, { failure }] of answers) if (failure) answers.delete(content);
    }
    this.#showing.now();
    this.#classifyAll();
  }

  readonly #classifyAll = (): void => {
    const given = this.#given.get(this.#chosen);
    const texts = [...this.#needs.documents.texts()];
    this.#queue.add(texts.filter(([content, text]) => given?.get(content)?.text !== text).map(([content]) => content));
  };

  async #classify(content: string): Promise<void> {
    const { documents, model, answering } = this.#needs;
    const [asked, text] = [answering.answerer.peek(), documents.texts().get(content)];
    if (!asked || text === undefined) return;
    // An answer that comes after the choices have changed goes into a map that is no longer kept.
    const given = this.#given.get(asked.name) ?? new Map<string, Given>();
    this.#given.set(asked.name, given);
    if (given.get(content)?.text === text) return;
    const passages = model.readsPassages.peek();
    const isStillAsked = () => asked === answering.answerer.peek();
    try {
      given.set(content, { model: asked.name, text, prediction: await asked.classify(text, { passages }) });
    } catch (error) {
      // Texts that waited behind the one that crashed it are not to blame, and go to the next classifier.
      const earlier = this.#crashes.get(asked);
      if (!isStillAsked() || (earlier && (await earlier))) return;
      given.set(content, { model: asked.name, text, failure: messageOf(error) });
      // A classifier that refuses even an empty text has crashed, and the rest of the list needs a new one.
      const hasCrashed = asked.classify("").then(
        () => false,
        () => true,
      );
      this.#crashes.set(asked, hasCrashed);
      if ((await hasCrashed) && isStillAsked()) void model.reopen();
    }
    this.#showing.soon(documents.listed().size);
  }
}
