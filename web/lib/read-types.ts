import type { LoadOptions } from "./types.js";

export interface ReadOptions extends Pick<LoadOptions, "fetchRuntime"> {
  signal?: AbortSignal;
  /** For PDFs. It is kept nowhere. */
  password?: string;
  /** Whether to read scans, for which OCR is fetched. A list, such as ["eng", "ell"], also fixes their languages. */
  ocr?: boolean | string[];
  /** The most scanned pages to read of each document. */
  ocrPages?: number;
  /** The seconds that a reader may spend on a file, or on one page of it; 120 by default. */
  timeLimit?: number;
  /** Counts the pages of a PDF, and then its scanned pages. */
  onProgress?: (progress: { stage: "pages" | "ocr"; done: number; total: number }) => void;
  /** Of text, HTML and tables that are not UTF-8, such as "windows-1253". What a file states outranks it. */
  encoding?: string;
  /** A table's column or field with the text; "text" by default. */
  textField?: string;
  /** The one with the labels; "labels" or "label" by default. */
  labelField?: string;
  /** What divides the labels in one cell; by default "|", or what the table plainly uses. */
  labelSeparator?: string;
  /** For a document in one of Annif's folders: the ".tsv" or ".key" file beside it, which gives its labels. */
  subjects?: File;
}

export interface ReadDocument {
  /** The file's name; for a table's row its `id`, or else its number from 1; for a file in another, its path. */
  id: string;
  text: string;
  /** On every row of a table that has labels, and on a document that was read with `subjects`. */
  labels?: string[];
  /** The id of the message, archive or other file that it lies in. */
  parent?: string;
  /** For a PDF or a scan of several pages: where each page starts in the text. */
  pages?: number[];
  /** If it has scanned pages. */
  scans?: Scans;
}

export interface Scans {
  /** Of the whole document. */
  pages: number;
  /** Those that are pictures of text. */
  scans: number;
  /** Those that OCR has looked at. */
  tried: number;
  /** Those whose text is missing. */
  unread: number;
  /** Its topics would then be those of a small part of it. */
  isMostlyUnread: boolean;
}

/** What would have more of a file read. */
export type Need = "ocr" | "password";

/** A file inside another, to be read in its own turn. */
export interface Part {
  /** In an archive, its path. */
  name: string;
  /** Absent if it could not be unpacked. */
  file?: File;
  error?: string;
  /** For `readFile`: how much it may unpack to, and how deep it lies. */
  allowance: readonly [number, number];
}

/** What came of one file. Its messages do not name it. */
export interface FileResult {
  /** None for an archive, or if there is an error. */
  documents: ReadDocument[];
  /** Whether the documents are rows, and not the whole file. */
  isTable: boolean;
  warnings: string[];
  /** Those of a table's warnings that say what was left out of it, such as a sheet. */
  gaps?: string[];
  error?: string;
  need?: Need;
  parts: Part[];
}

export interface ReadResult {
  documents: ReadDocument[];
  /** The files inside it that could not be read, if there are any. Each is also among the warnings. */
  failures?: { id: string; error: string; need?: Need }[];
  /** Such as pages or rows with no text. Like an error's message, each begins with the file's name. */
  warnings: string[];
}
