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

  export interface Query {
    top: number;
    explain: boolean;
    alwaysAssign: boolean;
  }

  /** The names of options, as the core spells them, and their values, in turn. */
  export type Settings = string[];

  export type CreateModule<Module> = (options: { wasmBinary: Uint8Array; locateFile: () => string }) => Promise<Module>;
}

/** src/wasm/core.cpp */
declare module "#wasm/core" {
  import type { Buffer, CreateModule, EmscriptenModule, Query } from "#wasm";

  /** Its strings are JSON, apart from `vocabulary`, which has a term a line. */
  export interface Classifier {
    /** For a network, `logits` holds the graph's float32 outputs for each window in turn. */
    classify(utf8: Buffer, logits: Buffer, query: Query, alone: boolean, language: string): string;
    info(): string;
    topics(language: string): string;
    vocabulary(): string;
    search(name: string): string;
    delete(): void;

    // The rest are a network's.
    fuse(unpacked: Buffer): void;
    /** Good only until the next call, as a buffer's view is. */
    graph(): Uint8Array;
    windows(utf8: Buffer): string;
    probes(): string;
    answersProbes(logits: Buffer): boolean;
  }

  export interface SiteManifest {
    add(model: Classifier, fileName: string, file: Buffer): void;
    json(): string;
  }

  export interface Core extends EmscriptenModule {
    Classifier: new (unpacked: Buffer) => Classifier;
    SiteManifest: new () => SiteManifest;
    modelByteLimit: number;
    unpackedSize(file: Buffer): number;
    checkDocumentSize(bytes: number): void;
  }

  const create: CreateModule<Core>;
  export default create;
}

/** src/wasm/readers.cpp and src/wasm/schemes_and_folders.cpp */
declare module "#wasm/readers" {
  import type { Buffer, CreateModule, EmscriptenModule, Settings } from "#wasm";

  export type FileKind = "text" | "html" | "table" | "pdf" | "docx";

  export interface PageText {
    open(tag: string): void;
    attribute(name: string, value: string): void;
    add(text: string): void;
    close(): void;
    text(): string;
    delete(): void;
  }

  /** An element's opening, a text, or an element's end. */
  export type XmlEvent =
    { name: string; language: string; base: string; attributes: [string, string][] } | string | null;

  export interface Filing {
    path: string;
    outcome: number;
    labels: { id: string; name: string }[];
  }

  export interface ZipFile {
    path: string;
    size: number;
    crc: number;
    time: number;
  }

  export interface Readers extends EmscriptenModule {
    PageText: new () => PageText;
    kindOf(fileName: string, opening: Buffer): FileKind;
    readCorpus(
      utf8: Buffer,
      fileName: string,
      reading: Settings,
    ): { documents: { id: string; text: string; labels?: string[] }[]; warnings: string[] };
    isTable(utf8: Buffer, reading: Settings): boolean;
    /** Of two pairs for one document, the later counts. */
    subjectFiles(paths: string[]): [document: string, subjects: string][];
    subjects(text: string): string[];
    folderLabels(path: string, subfolders: boolean): string[];
    csvRow(cells: string[], separator: string): string;
    readTopics(
      utf8: Buffer,
      fileName: string,
      parseXml: () => XmlEvent[],
    ): { id: string; name: string; parent: string; description: string; synonyms: string[] }[];
    sortedPaths(documents: Filing[]): string[][];
    crc32(bytes: Buffer, earlier: number): number;
    /** What goes before each file, and then what goes after the last. */
    zipHeaders(files: ZipFile[]): Uint8Array<ArrayBuffer>[];
    workbook(table: string[][]): Uint8Array<ArrayBuffer>;
  }

  const create: CreateModule<Readers>;
  export default create;
}

/** src/wasm/trainer.cpp */
declare module "#wasm/trainer" {
  import type { Buffer, CreateModule, EmscriptenModule, Query, Settings } from "#wasm";

  type OnProgress = (stage: string, done: number, total: number) => void;

  export interface Learner {
    add(key: string, text: string): void;
    remove(key: string): void;
    teach(key: string, labels: string[]): void;
    forget(key: string): void;
    propose(count: number): string[];
    /** These two answer in JSON. */
    sort(query: Query, onProgress: OnProgress): string;
    classify(text: string, query: Query, language: string): string;
  }

  export interface Training {
    addDocument(text: string, labels: string[]): void;
    addUnlabelled(text: string): void;
    addTopic(id: string, name: string, parent: string, description: string, synonyms: string[]): void;
    allowSeveral(several: boolean): void;
    useVectors(file: Buffer): void;
    startFrom(unpacked: Buffer): void;
    /** `run` then trains on what that learner is given. */
    startLearner(): Learner;
    /** JSON, of the unlabelled documents. */
    groups(count: number): string;
    /** Answers in JSON. */
    run(
      method: string,
      options: Settings,
      title: string,
      schemeId: string,
      excludedWords: string,
      onProgress: OnProgress,
    ): string;
    /** The trained model before packing. Good only until the next call, as a buffer's view is. */
    unpacked(): Uint8Array;
    /** Makes a model file of what gzip made of `unpacked`. Good only until the next call. */
    seal(gzip: Buffer): Uint8Array;
  }

  export interface Trainer extends EmscriptenModule {
    Training: new () => Training;
    unpackedSize(file: Buffer): number;
    modelByteLimit: number;
    shareRight(right: number, checked: number, unchecked: number): { estimate: number; low: number; high: number };
    /** JSON. */
    methods(): string;
  }

  const create: CreateModule<Trainer>;
  export default create;
}
