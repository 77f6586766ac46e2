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

  export type FileKind = "model" | "lexicon";

  export interface Query {
    top: number;
    explain: boolean;
    alwaysAssign: boolean;
    passages: boolean;
  }

  /** The names of options, as the core spells them, and their values, in turn. */
  export type Settings = string[];

  export type CreateModule<Module> = (options: { wasmBinary: Uint8Array; locateFile: () => string }) => Promise<Module>;
}

/** src/wasm/core.cpp */
declare module "#wasm/core" {
  import type { Buffer, CreateModule, EmscriptenModule, FileKind, Query } from "#wasm";

  /** Its strings are JSON, apart from `vocabulary` and `languages`, which have one on each line. */
  export interface Classifier {
    /** For a network, `logits` holds the graph's float32 outputs for each window in turn. */
    classify(utf8: Buffer, logits: Buffer, query: Query, alone: boolean, language: string): string;
    useLexicon(unpacked: Buffer): void;
    info(): string;
    languages(): string;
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
    unpackedSize(file: Buffer, kind: FileKind): number;
    checkDocumentSize(bytes: number): void;
  }

  const create: CreateModule<Core>;
  export default create;
}

/** src/wasm/readers.cpp, src/wasm/documents.cpp and src/wasm/schemes_and_folders.cpp */
declare module "#wasm/readers" {
  import type { Buffer, CreateModule, EmscriptenModule, Settings } from "#wasm";

  /** PDFium's own module. Addresses are in its memory, apart from `list`. */
  export interface Pdfium {
    /** `list` holds two numbers for each argument: its value and 0, or the address and size of an output. */
    find(name: string): (list: number, count: number) => number;
    lend(bytes: Uint8Array): number;
    copy(address: number, into: Uint8Array): void;
  }

  export interface OutlookMessage {
    subject: string;
    body: string;
    isHtml: boolean;
    attachments: { name: string; bytes: Uint8Array; isInline: boolean }[];
    warnings: string[];
  }

  /** See src/formats/documents/libraries.h. A refusal is returned, and not thrown. */
  export interface Libraries {
    decode(bytes: Uint8Array, encoding: string): Uint8Array | Error;
    htmlTokens(utf8: Uint8Array): Uint8Array;
    parseOutlook(bytes: Uint8Array): OutlookMessage | Error;
    pdfium?: Pdfium;
    ocrLanguages: string[];
    recognise(image: Uint8Array, languages: string, quarterTurns: number, dotsPerInch: number): string | Error;
    limitMemory(bytes: number): void;
    reportProgress(done: number, total: number, isOcr: boolean): void;
  }

  export type Allowance = readonly [depth: number, bytes: number];

  export interface FileReading {
    text?: string;
    pages?: number[];
    gaps?: string[];
    rows?: { id: string; text: string; labels?: string[] }[];
    error: string;
    need: "" | "ocr" | "password";
    warnings: string[];
    scans: { pages: number; scans: number; tried: number; unread: number; isMostlyUnread: boolean };
    parts: { name: string; allowance: Allowance; bytes?: Uint8Array<ArrayBuffer>; error?: string }[];
  }

  /** An element's opening, a text, or an element's end. */
  export type XmlEvent =
    { name: string; language: string; base: string; attributes: [string, string][] } | string | null;

  export interface Filing {
    path: string;
    outcome: number;
    labels: { id: string; name: string }[];
  }

  export interface Subject {
    name: string;
    uri: string;
  }

  export interface ZipFile {
    path: string;
    size: number;
    crc: number;
    time: number;
  }

  export interface Readers extends EmscriptenModule {
    /** Good only until the memory next grows. */
    HEAPU8: Uint8Array;
    HEAP32: Int32Array;
    /** Throws if no reader takes the file, or one of its size. */
    needsPdfium(fileName: string, opening: Buffer, size: number): boolean;
    requirePlainText(fileName: string, opening: Buffer): void;
    readFile(
      bytes: Buffer,
      fileName: string,
      reading: Settings,
      password: string,
      allowance: Allowance,
      libraries: Libraries,
    ): FileReading;
    crashRefusal(): string;
    /** Of two pairs for one document, the later counts. */
    subjectFiles(paths: string[]): [document: string, subjects: string][];
    subjects(text: string): string[];
    folderLabels(path: string, subfolders: boolean): string[];
    csvRow(cells: string[], separator: string): string;
    annifLine(id: string, text: string, subjects: Subject[]): string;
    dublinCoreDescription(id: string, text: string, subjects: Subject[]): string;
    dublinCoreFrame(): [opening: string, ending: string];
    readTopics(
      utf8: Buffer,
      fileName: string,
      parseXml: () => XmlEvent[],
    ): { id: string; name: string; parent: string; description: string; synonyms: string[]; uri?: string }[];
    sortedPaths(documents: Filing[]): string[][];
    crc32(bytes: Buffer, earlier: number): number;
    /** What goes before each file, and then what goes after the last. */
    zipHeaders(files: ZipFile[]): Uint8Array<ArrayBuffer>[];
    workbook(table: string[][]): Uint8Array<ArrayBuffer>;
  }

  const create: CreateModule<Readers>;
  export default create;
}

/** src/wasm/trainer.cpp and src/wasm/finder.cpp */
declare module "#wasm/trainer" {
  import type { Buffer, CreateModule, EmscriptenModule, FileKind, Query, Settings } from "#wasm";

  type OnProgress = (stage: string, done: number, total: number) => void;

  /** What src/wasm/worker_team.h calls. Only a leader's also has `enlist` and `dismiss`. */
  export interface TeamLink {
    size: number;
    exchange(own: Uint8Array<ArrayBuffer>): void;
    take(): Uint8Array[];
  }

  export interface Learner {
    planCatchUp(team: TeamLink | undefined, onProgress: OnProgress): void;
    add(key: string, text: string): void;
    remove(key: string): void;
    teach(key: string, labels: string[]): void;
    forget(key: string): void;
    propose(count: number): string[];
    /** These two answer in JSON. */
    sort(query: Query): string;
    classify(text: string, query: Query, language: string): string;
  }

  export interface Training {
    addDocument(text: string, labels: string[]): void;
    addUnlabelled(text: string): void;
    addTopic(id: string, name: string, parent: string, description: string, uri: string, synonyms: string[]): void;
    allowSeveral(several: boolean): void;
    useVectors(file: Buffer): void;
    useLexicon(unpacked: Buffer): void;
    startFrom(unpacked: Buffer): void;
    /** `planRun` then trains on what that learner is given. */
    startLearner(): Learner;
    /** JSON, of the unlabelled documents. */
    groups(count: number): string;
    planRun(
      method: string,
      options: Settings,
      title: string,
      schemeId: string,
      excludedWords: string,
      team: TeamLink | undefined,
      onProgress: OnProgress,
    ): void;
    /** JSON, once that has run. */
    report(): string;
    /** The trained model before packing. Good only until the next call, as a buffer's view is. */
    unpacked(): Uint8Array;
    /** Makes a model file of what gzip made of `unpacked`. Good only until the next call. */
    seal(gzip: Buffer): Uint8Array;
  }

  /** Issues and answers are JSON, apart from the report. */
  export interface Finder {
    add(
      source: Record<"key" | "name" | "text" | "sha256" | "error", string> &
        Record<"warnings" | "copies", string[]> & { pages: number[] },
    ): void;
    remove(keys: readonly string[]): void;
    useVectors(file: Buffer): void;
    useModel(unpacked: Buffer): string;
    next(issue: string, count: number, within: string, onProgress: OnProgress): string;
    hasLead(issue: string): boolean;
    passages(key: string): string;
    search(query: string, places: number): string;
    standing(issue: string): string;
    plan(issue: string, aim: string, value: number): string;
    draw(issue: string, size: number, seed: string): string;
    report(issue: string, date: string): string;
  }

  export interface Trainer extends EmscriptenModule {
    planHelp(order: Uint8Array, place: number, team: TeamLink): void;
    /** Does what was planned last. */
    _pandect_run_task: () => void;
    /** What it waits for when it is next suspended. */
    awaited?: Promise<unknown>;
    Finder: new () => Finder;
    missedAtMost(population: number, sampled: number, relevant: number): number;
    Training: new () => Training;
    unpackedSize(file: Buffer, kind: FileKind): number;
    modelByteLimit: number;
    shareRight(right: number, checked: number, unchecked: number): { estimate: number; low: number; high: number };
    /** JSON. */
    methods(): string;
  }

  const create: CreateModule<Trainer>;
  export default create;
}

declare namespace WebAssembly {
  /** Only where a module can be suspended. */
  function promising(call: () => void): () => Promise<void>;
}
