/** A URL, a file's path in Node, or the contents of a `.pandect` file. */
export type ModelSource = string | URL | Uint8Array | ArrayBuffer | Blob;

export interface Progress {
  /** Bytes of the model received so far. */
  loaded: number;
  /** Absent when the host does not say. */
  total?: number;
}

export interface LoadOptions {
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

export interface ClassifyOptions {
  /** How many labels to list, 5 by default. Assigned labels are never cut. */
  top?: number;
  /** The language of the labels' names: one of `info.languages`. */
  language?: string;
  /** Give each label its `evidence`. */
  explain?: boolean;
}

/** A word of the text, and what it added to a label's log-odds. */
export interface Evidence {
  text: string;
  /** Negative if the word spoke against the label. */
  weight: number;
  /** Where the word first stands: `text.slice(start, end)`. */
  start: number;
  end: number;
  /** Its later places, up to 199. */
  repeats: [start: number, end: number][];
}

export interface Topic {
  id: string;
  name: string;
}

export interface Label extends Topic {
  /** From 0 to 1. */
  score: number;
  /** Whether the model would file the document under this label. */
  assigned: boolean;
  /** Its ancestors, root first, if the model has a hierarchy. */
  path?: Topic[];
  /** With `explain`: the words most for the label, strongest first, then those most against it. */
  evidence?: Evidence[];
}

export interface Prediction {
  /** Best first. */
  labels: Label[];
  /** Why the model had too little to go on, if it had. */
  reason?: string;
  /** Words in the text, numbers aside, and how many of them the model knows. */
  words: { read: number; known: number };
}

/** The model's card, as `pandect info --format json` prints it. */
export interface ModelInfo {
  title: string;
  method: string;
  task: "single-label" | "multi-label" | "chain";
  documents: number;
  features: number;
  labels: number;
  trained_labels: number;
  /** Languages that the labels' names are translated into. */
  languages: string[];
  threshold: number | null;
  data: { name: string; documents: number }[];
  command: string;
  measured_on: string;
  figures: Record<string, number>;
  notes: string;
  credit: string;
}

export interface Classifier {
  readonly info: ModelInfo;
  classify(text: string, options?: ClassifyOptions): Promise<Prediction>;
  /** Stops the page's worker and rejects pending and later calls. Optional: use it when swapping models. */
  close(): void;
}
