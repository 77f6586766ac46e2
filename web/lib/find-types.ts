import type { ModelSource, Topic, TrainingProgress } from "./types.js";

/** A stretch of a document: `text.slice(start, end)`. */
export interface Place {
  start: number;
  end: number;
  /** From 1, in a document that has pages. */
  page?: number;
}

/** A document to search, or a file that could not be read. `readSources` gives these. */
export interface Source {
  key: string;
  /** What a report calls it; by default its key. */
  name?: string;
  text?: string;
  /** Where each page starts in the text. */
  pages?: number[];
  /** Of its file. */
  sha256?: string;
  /** A document with an error, or with a warning that some of it was not read, is never counted as clear. */
  error?: string;
  warnings?: string[];
  /** The names of other files with the same bytes. */
  copies?: string[];
}

export interface Passage extends Place {
  key: string;
  /** Of the document's text. A verdict that has it holds for no other text. */
  version: string;
  /** From `next`. It only ranks, and is no probability. */
  score?: number;
}

/** Without a start and an end, it is about the whole document. A later one for the same replaces it. */
export interface Verdict extends Partial<Omit<Passage, "key">> {
  key: string;
  relevant: boolean;
}

export interface Sample {
  seed: string;
  size: number;
  /** The keys of the documents that it was drawn from. */
  among: string[];
}

/** Plain data, which the caller keeps and may store as JSON. It needs one of the first three. */
export interface Issue {
  query?: string;
  example?: string;
  /** A label of the model given to `useModel`. */
  kind?: string;
  verdicts?: readonly Verdict[];
  samples?: readonly Sample[];
}

export interface Match {
  key: string;
  places: Place[];
}

/** What a sample would show if none of it turned out to be relevant. Shares are whole percentages. */
export interface Plan {
  size: number;
  among: number;
  missed: number;
  recall: number | null;
  confidence: number;
}

export interface Standing {
  /** How many passages have been judged. */
  read: number;
  /** In the order found, each `after` so many passages. */
  found: { key: string; after: number; passages: Place[] }[];
  /** The documents that a new sample would be drawn from. */
  remaining: number;
  /** Those that the statement does not cover. */
  uncovered: { key: string; cause: string }[];
  /** The keys of the latest sample. */
  sample: { drawn: string[]; left: string[]; relevant: number } | null;
  /** At most `missed` of the `others` are relevant. There is none until the whole sample has been checked. */
  bound: { confidence: number; others: number; missed: number; recall: number | null } | null;
  /** The same in whole sentences, or why nothing can be said yet. */
  statement: string;
}

export interface NextOptions {
  /** 1 by default. */
  count?: number;
  /** The key of the one document to look in, found or not. */
  within?: string;
  /** The first call after the pile has changed reads it all. */
  onProgress?: (progress: TrainingProgress) => void;
}

/** Searches one pile for any number of issues. */
export interface Finder {
  /** A key that it has gets the new document. */
  add(sources: readonly Source[]): Promise<void>;
  remove(keys: readonly string[]): Promise<void>;
  /** A model that learned from passages. Gives the kinds that an issue can then start from. */
  useModel(model: ModelSource): Promise<Topic[]>;
  /** The best passages that have no verdict, of the documents not yet found. */
  next(issue: Issue, options?: NextOptions): Promise<Passage[]>;
  /** Whether any word of the issue is in the pile, or anything has been found. If not, `next` can only guess. */
  hasLead(issue: Issue): Promise<boolean>;
  /** All of a document's, in order. */
  passages(key: string): Promise<Passage[]>;
  /** The documents that hold every word and every "quoted phrase", each with their first 20 places or `places`. */
  search(query: string, options?: { places?: number }): Promise<Match[]>;
  standing(issue: Issue): Promise<Standing>;
  /** The smallest sample for a percentage found or a number missed, or else what one of some size would show. */
  plan(issue: Issue, aim: { recall: number } | { missed: number } | { size: number }): Promise<Plan>;
  /** Of the documents not yet found. Add it to the issue's `samples`, whatever it holds. */
  draw(issue: Issue, options: { size: number; seed?: string }): Promise<Sample>;
  /** One self-contained HTML page. */
  report(issue: Issue): Promise<string>;
  close(): void;
}
