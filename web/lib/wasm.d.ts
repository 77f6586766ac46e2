/** What every Emscripten module in src/wasm has. */
declare module "#wasm" {
  export interface Buffer {
    /** Good only until the next call into the module, which may move the whole memory. */
    view(): Uint8Array;
    delete(): void;
  }

  export interface EmscriptenModule {
    Buffer: new (size: number) => Buffer;
    stackSave(): number;
    stackRestore(pointer: number): void;
    getExceptionMessage(exception: unknown): [type: string, message: string | undefined];
    decrementExceptionRefcount(exception: unknown): void;
  }

  export type CreateModule<Module> = (options: { wasmBinary: Uint8Array; locateFile: () => string }) => Promise<Module>;
}

/** src/wasm/core.cpp */
declare module "#wasm/core" {
  import type { Buffer, CreateModule, EmscriptenModule } from "#wasm";

  interface Query {
    top: number;
    explain: boolean;
    alwaysAssign: boolean;
  }

  /** Its strings are JSON, apart from `vocabulary`, which has a term a line. */
  export interface Model {
    classify(utf8: Buffer, query: Query, language: string): string;
    info(): string;
    topics(language: string): string;
    vocabulary(): string;
    search(name: string): string;

    // The rest are a transformer's. `logits` holds the graph's float32 outputs for each window in turn.
    /** Good only until the next call, as a buffer's view is. */
    graph(): Uint8Array;
    windows(utf8: Buffer): string;
    classifyNeural(utf8: Buffer, logits: Buffer, query: Query, language: string): string;
    classifyFused(sparse: Model, utf8: Buffer, logits: Buffer, query: Query, language: string): string;
    checkFusion(sparse: Model): void;
    probes(): string;
    answersProbes(logits: Buffer): boolean;
  }

  export interface Core extends EmscriptenModule {
    Model: new (unpacked: Buffer) => Model;
    modelByteLimit: number;
    unpackedSize(file: Buffer): number;
    checkDocumentSize(bytes: number): void;
  }

  const create: CreateModule<Core>;
  export default create;
}

/** src/wasm/readers.cpp */
declare module "#wasm/readers" {
  import type { Buffer, CreateModule, EmscriptenModule } from "#wasm";

  export interface PageText {
    open(tag: string): void;
    attribute(name: string, value: string): void;
    add(text: string): void;
    close(): void;
    text(): string;
    delete(): void;
  }

  export interface Readers extends EmscriptenModule {
    PageText: new () => PageText;
    /** An empty field or separator leaves the default. */
    readCorpus(
      utf8: Buffer,
      extension: string,
      textField: string,
      labelField: string,
      labelSeparator: string,
    ): { documents: { id: string; text: string; labels?: string[] }[]; warnings: string[] };
    isTable(utf8: Buffer, textField: string, labelField: string): boolean;
    subjects(text: string): string[];
    folderLabels(path: string, subfolders: boolean): string[];
    csvRow(cells: string[], separator: string): string;
  }

  const create: CreateModule<Readers>;
  export default create;
}

/** src/wasm/trainer.cpp */
declare module "#wasm/trainer" {
  import type { Buffer, CreateModule, EmscriptenModule } from "#wasm";

  export interface Training {
    addDocument(text: string, labels: string[]): void;
    addTopic(id: string, name: string, parent: string): void;
    /** Answers in JSON. */
    run(title: string, excludedWords: string, onProgress: (stage: string, done: number, total: number) => void): string;
    /** The trained model before packing. Good only until the next call, as a buffer's view is. */
    unpacked(): Uint8Array;
    /** Makes a model file of what gzip made of `unpacked`. Good only until the next call. */
    seal(gzip: Buffer): Uint8Array;
  }

  export interface Trainer extends EmscriptenModule {
    Training: new () => Training;
  }

  const create: CreateModule<Trainer>;
  export default create;
}
