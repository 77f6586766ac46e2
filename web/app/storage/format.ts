// What the page keeps in IndexedDB. Every later release must open this: to change it, raise `version`, convert in
// database.ts, and add a fixture beside tests/browser/fixtures/stored-1.json.
import type { Topic } from "pandect";

export const version = 1;

/** What a user decided about one document's topics. */
export interface Verdicts {
  /** What the model assigned at the time, so that a later model does not change a reviewed document. */
  proposed: Topic[];
  accepted: Topic[];
  rejected: Topic[];
}

export interface DocumentName {
  /** A file's path, or a row's id. */
  name: string;
  /** The table that a row came from; empty for a whole file. */
  table: string;
  /** SHA-256 of the text as UTF-8, in hexadecimal. It finds a document's review when the file is added again. */
  fingerprint: string;
}

export interface Review extends Verdicts, DocumentName {
  /** The scheme's key, a space, and the fingerprint. */
  key: string;
  scheme: string;
  schemeTitle: string;
}

export interface Records {
  reviews: Review;
  /** After the colon comes a scheme's key. A `mode` says which of its models answer. */
  settings: {
    key: "scheme" | "language" | "remember" | `${"mode" | "always-assign"}:${string}`;
    value: string | boolean;
  };
  /** Only while the user asks. `order` is the place in the table. */
  documents: DocumentName & { key: string; text: string; warnings: string[]; order: number };
  /** The user's own models, only while the user asks. */
  models: { key: string; title: string; file: ArrayBuffer; isTransformer?: boolean; readsWords?: boolean };
}

export const stores = ["reviews", "settings", "documents", "models"] as const;
