// What `pandect study` puts into its report. src/study writes it; change both together.
// Figures are percentages unless their name gives a unit. A label is an index into `Study.labels`.

/** Named as `pandect evaluate` prints them, with `r@k` and `f1@k` besides. Null where one would divide by zero. */
export type Metrics = Record<string, number | null>;

/** Flags of `pandect train`, without their dashes. */
export type Settings = Record<string, string>;

/** The least, the three quartiles and the greatest. */
export type Spread = [number, number, number, number, number];

export interface Term {
  term: string;
  value: number;
}

export interface Label {
  id: string;
  name: string;
  /** 1 at the top of the hierarchy, and for every label where there is none. */
  level: number;
  /** Its documents in each part. A group of copies in training counts once. */
  training: number;
  test: number;
  /** Of its training documents. Only the commonest labels have these. */
  words?: Spread;
  sentences?: Spread;
  commonest?: Term[];
}

export interface Excerpt {
  id: string;
  /** The document's opening. */
  text: string;
}

export interface Corpus {
  documents: { training: number; dev: number; test: number };
  /** Whether the study made the test part itself. */
  split: boolean;
  /** Test documents that are copies or drafts of a training or dev document. */
  overlap: number;
  /** What always answering the commonest label gets on the test documents. */
  baselines: Metrics;
  /** Those with a training or test document, commonest in training first. */
  labels: Label[];
  /** Counts in the training documents, without function words and numbers. */
  commonest: Term[];
  /** LSA, then t-SNE, of the training documents or a sample of them. */
  map: { singular_values: number[]; points: (Excerpt & { x: number; y: number; labels: number[] })[] };
}

/** R-precision, which is accuracy where each document has one label: its mean, and its value in each fold or on dev. */
export interface Validation {
  mean: number;
  parts: number[];
}

export interface TreeNode {
  /** The training documents that reach it, their commonest label, and that label's share of them. */
  documents: number;
  label: number;
  share: number;
  /** Absent in a leaf. The children are absent where the drawing stops. */
  question?: { term: string; threshold: number; below?: TreeNode; above?: TreeNode };
}

export interface Run {
  method: string;
  features: string;
  /** What the settings file fixed or the search chose. */
  settings: Settings;
  /** On the test documents. */
  metrics: Metrics;
  /** Where there is an overlap: on the other test documents. */
  without_copies?: Metrics;
  /** 95% bootstrap intervals of `accuracy`, `macro_f1`, `micro_f1` and `rp@5`. */
  intervals: Record<string, [number, number]>;
  validation: Validation;
  /** Every candidate, in the order tried. Empty without a search. One that failed has a cause and no validation. */
  search: { settings: Settings; validation?: Validation; cause?: string }[];
  training_seconds: number;
  /** The median time from one text to its labels, on one thread. */
  latency_ms: number;
  model_bytes: number;
  /** The model's file, relative to the report. */
  model: string;
  /** The metrics of each level's labels alone. Empty without a hierarchy. */
  levels: { level: number; metrics: Metrics }[];
  /** For each label that is right or assigned at least once. */
  per_label: { label: number; precision: number; recall: number; f1: number }[];
  /** Single-label only: the cells that are not zero. `assigned` is null where the model abstained. */
  confusion: { right: number; assigned: number | null; documents: number }[];
  /** The wrong assignments with the highest scores, which are from 0 to 1. */
  mistakes: (Excerpt & { right: number[]; assigned: number; score: number })[];

  // Each method has some of these.
  /** For the commonest labels: the heaviest terms for, strongest first, then those against. */
  heaviest?: { label: number; terms: Term[] }[];
  /** Shares of the total fall in impurity, from 0 to 1. */
  importances?: Term[];
  tree?: TreeNode;
  /** Leave-one-out R-precision on training documents, for k = 1, 2, … */
  accuracy_by_k?: number[];
  /** The training loss after each epoch or iteration. */
  losses?: number[];
  /** A network's loss on the documents that it was validated on, after each epoch. */
  dev_losses?: number[];
  /** A network's cap, and for each level of its tree, or else once, its epochs and what ended them. */
  budget?: { minutes: number | null; epochs: number[]; ended: ("early" | "epochs" | "minutes")[] };
}

/** McNemar's test of two runs, which are indices into `Study.runs`. A document is right if all its labels are. */
export interface Pair {
  first: number;
  second: number;
  only_first_right: number;
  only_second_right: number;
  chi_squared: number;
  chi_squared_p: number;
  exact_p: number;
}

export interface Study {
  /** The names of the data files. */
  title: string;
  command: string;
  task: "single-label" | "multi-label" | "chain";
  threads: number;
  /** 0 where settings were validated on the dev documents. */
  folds: number;
  /** The most training documents of a few-shot label, and the k of each figure at k. */
  few: number;
  ranks: number[];
  warnings: string[];
  corpus: Corpus;
  /** At least one, in the order run. */
  runs: Run[];
  /** The run with the best validation, which is the one to ship. */
  winner: number;
  pairs: Pair[];
  /** Methods that did not suit the corpus, or failed. */
  failures: { method: string; features: string; cause: string }[];
}
