/** A URL, a file's path in Node, or the contents of a `.pandect` file. */
export type ModelSource = string | URL | Uint8Array | ArrayBuffer | Blob;

export interface Progress {
  /** Bytes of the model received so far. */
  loaded: number;
  /** Absent when the host does not say. */
  total?: number;
}

export interface DownloadOptions {
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

export interface LoadOptions extends DownloadOptions {
  /** In a window: the most workers that classify with a sparse model while calls wait, by default 1. */
  workers?: number;
  /** Such as the package's `models/eu-languages.pandect`. An English model then reads other languages through it. */
  lexicon?: ModelSource;
  /** For a transformer: the sparse model that `info.neural.fusion` names. Answers then combine the two. */
  fuse?: ModelSource;
  /**
   * For a neural network. "auto", the default, takes WebGPU on a hardware adapter and otherwise WebAssembly.
   * "webgpu" takes a software adapter too, and rejects if WebGPU cannot run the model.
   */
  device?: "auto" | Device["kind"];
  /** Gets a file of ONNX Runtime, or of OCR, in place of the package's own request, as from a cache. */
  fetchRuntime?: (url: string) => Promise<Blob>;
}

/** Where a neural network runs. */
export interface Device {
  kind: "webgpu" | "wasm";
  /** On WebGPU: the adapter's vendor and architecture, as far as the browser tells. */
  adapter?: string;
  /** On WebGPU: whether the adapter is emulated on the CPU. */
  software?: boolean;
  /** On WebAssembly: why not on WebGPU, unless WebAssembly was asked for. */
  fallback?: string;
}

export interface ClassifyOptions {
  /** How many labels to list, 5 by default. Assigned labels are never cut. */
  top?: number;
  /** The language of the labels' names: one of the classifier's `languages`. */
  language?: string;
  /** Give each label its `evidence`. */
  explain?: boolean;
  /** The text is known to have one of the labels, so a single-label or chain model takes its best, however poor. */
  alwaysAssign?: boolean;
  /** Say where each label is, and list only those that some passage has. Not for a neural network. */
  passages?: boolean;
  /** For a transformer that was loaded with `fuse`: its own answer, without the sparse model. */
  alone?: boolean;
}

/** A word, phrase or citation of the text, and what it added to a label's log-odds. */
export interface Evidence {
  text: string;
  /** Negative if it spoke against the label. */
  weight: number;
  /** From HAN and AttentionXML: `weight` is instead the word's share of the network's attention, from 0 to 1. */
  kind?: "attention";
  /** Where it first stands: `text.slice(start, end)`. */
  start: number;
  end: number;
  /** Its later places, up to 199. */
  repeats: [start: number, end: number][];
}

export interface Topic {
  id: string;
  name: string;
  /** What catalogues know it by, if it has one. */
  uri?: string;
}

export interface PlacedTopic extends Topic {
  /** Its ancestors, root first, if the model has a hierarchy. */
  path?: Topic[];
}

export interface Label extends PlacedTopic {
  /** From 0 to 1. */
  score: number;
  /** Whether the model would file the document under this label. */
  assigned: boolean;
  /** With `explain`: the words most for the label, strongest first, then those most against it. */
  evidence?: Evidence[];
  /** With `explain`: the passage in which most of that evidence meets, as `text.slice(start, end)`. */
  passage?: { start: number; end: number };
}

/** `text.slice(start, end)`, and the labels that it supports. */
export interface LabelledPassage {
  start: number;
  end: number;
  labels: Label[];
}

export interface Prediction {
  /** Best first. */
  labels: Label[];
  /** With `passages`: those that have a label, in order. */
  passages?: LabelledPassage[];
  /** Why nothing is assigned: the model had too little to go on, or none of its labels fits. */
  reason?: string;
  /** The text seems to be in another language than the model's English, and no lexicon was given. */
  need?: "lexicon";
  /** The text's language, such as "fr", if it was read through the lexicon. */
  language?: string;
  /** Words in the text, numbers aside, and how many of them the model knows. A cover's are `skipped`. */
  words: { read: number; known: number; skipped?: number };
  /** From a network: how many windows or sentences it read, and how many of the text's words were in them. */
  neural?: { windows: number; words_read: number; words: number };
}

export interface NeuralInfo {
  /** The pretrained encoder that was fine-tuned, or the pretrained vectors. Empty if there were none. */
  checkpoint: string;
  head: string;
  /** A text is read in up to `most_windows` windows of this many WordPieces, or sentences of this many words. */
  window_pieces: number;
  most_windows: number;
  /** The one sparse model that it can be fused with. `recommended` if the two together beat that model on dev. */
  fusion: { fingerprint: string; title: string; recommended: boolean } | null;
  /** These two are absent for a transformer. This says what the network has a vector for. */
  reads?: "words" | "sentences";
  /** Whether its attention is given as evidence. */
  attention?: boolean;
}

/** Percentages, by names such as `accuracy`. The calibration error has no interval and no baseline. */
export interface Measured {
  figures: Record<string, number>;
  /** The ends of each figure's 95% interval. */
  intervals: Record<string, [low: number, high: number]>;
  /** What always answering the commonest label would get. */
  baselines: Record<string, number>;
}

/** Something that anyone who has the model's file can read. */
export interface Disclosure {
  place: "card" | "label" | "word";
  text: string;
}

/** The model's card, as `pandect info --format json` prints it. */
export interface ModelInfo extends Measured {
  title: string;
  method: string;
  task: "single-label" | "multi-label" | "chain";
  documents: number;
  /** Those of them that are a copy or a draft of another. */
  copies: number;
  /** Only a model that also learned from unlabelled documents has this. */
  unlabelled?: number;
  features: number;
  labels: number;
  trained_labels: number;
  /** Languages that the labels' names are translated into. */
  languages: string[];
  threshold: number | null;
  data: { name: string; documents: number }[];
  command: string;
  measured_on: string;
  notes: string;
  credit: string;
  /** Tells this model from any other. */
  fingerprint: string;
  /** The same for every version of one filing scheme. */
  scheme_id: string;
  /** Only a model that learned from passages has this: percentages, on the held-out `documents` with each label. */
  by_label?: (Topic & { documents: number; recall: number; precision: number })[];
  /** Only a model that holds the word counts of single training documents has this. */
  keeps_documents?: true;
  /** Only a neural network has this. */
  neural?: NeuralInfo;
}

export interface Classifier {
  readonly info: ModelInfo;
  /** Those that the labels have names in: `info.languages`, and the lexicon's if the labels are EuroVoc's. */
  readonly languages: string[];
  /** Where a neural network runs now. It changes if WebGPU fails during the work. */
  readonly device?: Device;
  classify(text: string, options?: ClassifyOptions): Promise<Prediction>;
  /** The whole taxonomy, commonest in training first. */
  topics(options?: { language?: string }): Promise<PlacedTopic[]>;
  /** Every word and phrase that the model holds, and so gives away. They are in lower case and without accents. */
  vocabulary(): Promise<string[]>;
  /** Whatever in the file holds any word of `name`, whatever its case, accents and punctuation. With no word, all. */
  search(name: string): Promise<Disclosure[]>;
  /** Stops its workers and rejects pending and later calls. Optional: use it when swapping models. */
  close(): void;
}

export interface TrainingDocument {
  text: string;
  labels: string[];
}

export interface TrainingProgress {
  /** Such as "Counting words". `done` starts again with each stage, and a stage may recur. */
  stage: string;
  done: number;
  total: number;
}

export type OptionValue = string | number | boolean;

export interface MethodOption {
  /** Such as "minDf", for the command line's `--min-df`. */
  name: string;
  kind: "whole" | "number" | "choice" | "flag" | "text";
  /** Null where it is left to the method. */
  default: OptionValue | null;
  help: string;
  range?: [least: number, most: number];
  /** The choices, what a number may be instead, or what a text may list between commas. */
  choices?: string[];
}

export interface Method {
  name: string;
  summary: string;
  options: MethodOption[];
}

export interface TopicSource {
  id: string;
  name?: string;
  parent?: string;
  uri?: string;
  /** These two help most while the topic has few examples. */
  description?: string;
  synonyms?: string[];
}

/** A topic as it is read from a file. */
export type ReadTopic = Required<Omit<TopicSource, "uri">> & Pick<TopicSource, "uri">;

export interface LearnOptions {
  /** The labels, or just their names. It may list labels that no document has. */
  topics?: readonly (string | TopicSource)[];
  /** A document may have several labels, even if no example has. */
  several?: boolean;
  /** A model to improve, without its training data. */
  from?: ModelSource;
  /** Documents in other languages are read through it, where the topics or the model are in English. */
  lexicon?: ModelSource;
  /** The most workers that share a large training, by default one for each core up to four. It changes no result. */
  workers?: number;
  signal?: AbortSignal;
}

export interface TrainOptions extends LearnOptions {
  /** One of `methods()`, by default "auto". */
  method?: string;
  /** That method's options, such as `{ minDf: 1 }`. */
  options?: Record<string, OptionValue>;
  title?: string;
  /** The `scheme_id` of the model that this one succeeds. */
  schemeId?: string;
  /** Texts like those to be classified. With few examples, `auto` learns from them too. */
  unlabelled?: readonly string[];
  /** Words, such as clients' names, to keep out of the model. */
  excludeWords?: string[];
  onProgress?: (progress: TrainingProgress) => void;
}

/** How a label fared on documents that were held out of training. */
export interface LabelFigures extends Topic {
  /** Training documents with this label. A group of copies or drafts counts once. */
  documents: number;
  /** Those of them that were held out and measured. With none, recall and F1 are 0 and say nothing. */
  heldOut: number;
  /** Percentages, from 0 to 100. */
  precision: number;
  recall: number;
  f1: number;
  /** It has under 10 documents, or under 50 and a measured F1 below 50. */
  needsMore: boolean;
}

/** Its figures are from held-out documents: `accuracy`, `macro_f1` and `ece`, or `rp@5`, `micro_f1` and `ece`. */
export interface Trained extends Measured {
  /** A `.pandect` file. */
  model: Uint8Array<ArrayBuffer>;
  /** What training chose, and why. */
  notes: string[];
  /** What was left out or looks like a mistake. */
  warnings: string[];
  /** The labels that it learned, commonest first. */
  labels: LabelFigures[];
}

/** A learner's answer for one document of its pile. */
export interface Sorted extends Pick<Prediction, "labels" | "reason" | "need" | "language"> {
  key: string;
}

/** Sorts a pile of documents, which it knows by their keys, and learns from each verdict. */
export interface Learner {
  /** A key that it has gets the new text. It reads the whole pile again at the next question, so add many at once. */
  add(documents: readonly { key: string; text: string }[]): Promise<void>;
  remove(keys: readonly string[]): Promise<void>;
  /** No labels means that none fits. A label that the topics lack joins them. */
  teach(verdicts: readonly { key: string; labels: string[] }[]): Promise<void>;
  forget(keys: readonly string[]): Promise<void>;
  /** For each document that has no verdict. `top` is 1 by default. */
  sort(options?: Pick<ClassifyOptions, "top" | "alwaysAssign"> & Pick<TrainOptions, "onProgress">): Promise<Sorted[]>;
  /** The keys of the documents whose verdicts would teach most, best first. */
  propose(count?: number): Promise<string[]>;
  /** Any text, in the pile or not. */
  classify(text: string, options?: Omit<ClassifyOptions, "alone" | "passages">): Promise<Prediction>;
  /** All that it has learned, as a `.pandect` file. */
  model(options?: Pick<TrainOptions, "title" | "schemeId" | "excludeWords" | "onProgress">): Promise<Trained>;
  close(): void;
}

export interface Group {
  /** Those that tell it from the other groups, most telling first. */
  words: string[];
  /** Their places among the texts. */
  documents: number[];
}

/** From 0 to 1, with the ends of its 95% interval. */
export interface ShareRight {
  estimate: number;
  low: number;
  high: number;
}

export interface SortedFile {
  /** Its last part names the copy. */
  path: string;
  file?: Blob;
  /** All but the first have a folder of their own: Unsure, None of these and Unreadable. */
  outcome: "filed" | "unsure" | "unfitting" | "unreadable";
  labels?: Topic[];
}

/** A document and the topics that it is filed under. */
export interface CatalogueRecord {
  /** Dublin Core has the id, and Annif's TSV the text. */
  id?: string;
  text?: string;
  /** Those with `assigned: false` are left out, so a prediction's `labels` can be given as they are. */
  labels: readonly (Pick<Topic, "name" | "uri"> & { assigned?: boolean })[];
}

export interface ZipOptions extends DownloadOptions {
  /** Is given each document's places in the zip, and returns the rows of `index.xlsx`. */
  index?: (places: string[][]) => string[][];
}
