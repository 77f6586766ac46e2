import type { Buffer } from "#wasm";
import createCore, { type Classifier, type Core, type SiteManifest } from "#wasm/core";
import { transfer } from "comlink";
import { Runtime } from "./runtime.js";
import type { ClassifyOptions, ModelInfo, PlacedTopic, Prediction } from "./types.js";
import { unpack } from "./unpack.js";

/** One instance of the WebAssembly core, holding one model, or a transformer and the sparse model fused with it. */
export class Engine {
  #runtime?: Runtime<Core>;
  #model?: Classifier;
  #site?: SiteManifest;

  /** Returns the size of the largest model that the core accepts. */
  async start(wasm: Uint8Array): Promise<number> {
    const crashed = (cause: string) => `the classifier crashed (${cause}); load the model again`;
    this.#runtime = await Runtime.start(createCore, wasm, crashed);
    return this.#runtime.call((core) => core.modelByteLimit);
  }

  async open(file: Uint8Array<ArrayBuffer>): Promise<ModelInfo> {
    this.#model?.delete();
    this.#model = undefined;
    this.#model = await unpack(this.#core(), file, (core, unpacked) => new core.Classifier(unpacked));
    return this.#ask((model) => model.info()) as ModelInfo;
  }

  /** Opens the sparse model that the open transformer is to be fused with. */
  async fuse(file: Uint8Array<ArrayBuffer>): Promise<void> {
    await unpack(this.#core(), file, (_, unpacked) => {
      this.#openModel().fuse(unpacked);
    });
  }

  async useLexicon(file: Uint8Array<ArrayBuffer>): Promise<void> {
    const use = (_: Core, unpacked: Buffer) => {
      this.#openModel().useLexicon(unpacked);
    };
    await unpack(this.#core(), file, use, "lexicon");
  }

  languages(): string[] {
    return this.#core()
      .call(() => this.#openModel().languages())
      .split("\n")
      .filter(Boolean);
  }

  /** Adds the open model to a site's `models.json`, and gives that as it now stands. */
  listInSite(name: string, file: Uint8Array): string {
    return this.#core().withCopy(file, (core, bytes) => {
      this.#site ??= new core.SiteManifest();
      this.#site.add(this.#openModel(), name.toWellFormed(), bytes);
      return this.#site.json();
    });
  }

  /** A network needs the `logits`, and any attention after them, that its graph gave for the text's windows. */
  classify(text: string, options: Required<ClassifyOptions>, logits: Uint8Array = new Uint8Array()): Prediction {
    const { alone, language, ...query } = options;
    return this.#askAbout(text, (model, utf8) =>
      this.#core().withCopy(logits, (_, outputs) => model.classify(utf8, outputs, query, alone, language)),
    ) as Prediction;
  }

  windows(text: string): number[][] {
    return this.#askAbout(text, (model, utf8) => model.windows(utf8)) as number[][];
  }

  graph(): Uint8Array<ArrayBuffer> {
    const graph = this.#core().call(() => this.#openModel().graph().slice());
    return transfer(graph, [graph.buffer]);
  }

  probes(): number[][] {
    return this.#ask((model) => model.probes()) as number[][];
  }

  answersProbes(logits: Uint8Array): boolean {
    return this.#core().withCopy(logits, (_, outputs) => this.#openModel().answersProbes(outputs));
  }

  topics(language: string): PlacedTopic[] {
    return this.#ask((model) => model.topics(language)) as PlacedTopic[];
  }

  /** One term a line: a single string crosses between threads far faster than a list of them. */
  vocabulary(): string {
    return this.#core().call(() => this.#openModel().vocabulary());
  }

  /** JSON, for the same reason. */
  search(name: string): string {
    return this.#core().call(() => this.#openModel().search(name.toWellFormed()));
  }

  #askAbout(text: string, question: (model: Classifier, utf8: Buffer) => string): unknown {
    // UTF-8 is never shorter than the string, so a huge text is refused before it is encoded.
    this.#core().call((core) => {
      core.checkDocumentSize(text.length);
    });
    const utf8 = new TextEncoder().encode(text);
    return this.#ask((model) => this.#core().withCopy(utf8, (_, buffer) => question(model, buffer)));
  }

  #ask(question: (model: Classifier) => string): unknown {
    return JSON.parse(this.#core().call(() => question(this.#openModel())));
  }

  #core(): Runtime<Core> {
    if (!this.#runtime) throw new Error("the core has not started");
    return this.#runtime;
  }

  #openModel(): Classifier {
    if (!this.#model) throw new Error("no model is open");
    return this.#model;
  }
}
