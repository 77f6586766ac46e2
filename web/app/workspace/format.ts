// The records of a workspace, in the browser's storage and in a saved file. Every later release must open them: to
// change them, raise `version`, convert the earlier ones, and add a fixture to tests/fixtures/workspace.
import * as v from "valibot";

export const version = 4;

/** Milliseconds since 1970, within what a Date can hold. */
const time = v.pipe(v.number(), v.minValue(-8.64e15), v.maxValue(8.64e15));

const offset = v.pipe(v.number(), v.integer(), v.minValue(0));

const topic = v.object({ id: v.string(), name: v.string() });

/** A file, or a row of a table. */
const document = v.object({
  id: v.string(),
  /** A file's path, or a row's id. */
  name: v.string(),
  /** The path of the table that a row came from; empty for a whole file. */
  table: v.string(),
  /** These two give its place in the list. */
  added: v.number(),
  row: v.number(),
  state: v.picklist(["unread", "failed", "read"]),
  /** True copies have the same, and nothing else does. It is empty until the file has been read. */
  content: v.string(),
  /** A failure, or the reader's warnings. */
  notes: v.array(v.string()),
  /** The path of the message, archive or other file that it lay in. */
  parent: v.optional(v.string()),
  /** Most of its pages are scans that were not read, so its text is only a small part of it. */
  isMostlyUnread: v.optional(v.boolean()),
  /** For a row: what was left out of its table. */
  gaps: v.optional(v.array(v.string())),
  /** Where each page starts in its text. */
  pages: v.optional(v.array(offset)),
  file: v.optional(v.object({ size: v.number(), modified: time, sha256: v.optional(v.string()) })),
});

const review = v.object({
  scheme: v.string(),
  content: v.string(),
  /** The documents that had this content at the time, so that the review outlasts the list. */
  documents: v.array(document),
  /** The model that answered, and what it assigned. A later model does not change a review. */
  model: v.string(),
  proposed: v.array(v.object({ ...topic.entries, score: v.optional(v.number()) })),
  accepted: v.array(topic),
  rejected: v.array(topic),
  at: time,
});

const category = v.object({
  ...topic.entries,
  parent: v.string(),
  description: v.string(),
  synonyms: v.array(v.string()),
  uri: v.optional(v.string()),
});

export const recordSchemas = {
  document,
  /** A copy that was added after its review, and has since been cleared from the list. It shows with that review. */
  cleared: document,
  /** By `content`. */
  text: v.string(),
  confirmed: review,
  /** Verdicts not yet confirmed. They count only while the confirmed review has the time `after`, or 0 for none. */
  draft: v.object({ ...review.entries, after: time }),
  /** A scheme that has reviews. It is known even when its model is not there. */
  scheme: v.object({
    id: v.string(),
    /** The ids of later models that took its place. */
    aliases: v.array(v.string()),
    title: v.string(),
    /** Where its model was last offered. */
    offer: v.string(),
    /** Its commonest topics, by which a later version is known. */
    topics: v.array(topic),
  }),
  /** One of the user's own, by `scheme`. */
  model: v.object({
    scheme: v.string(),
    /** Differs for each file that the scheme has had. */
    version: v.string(),
    at: time,
    title: v.string(),
    file: v.instance(Blob),
    isTransformer: v.boolean(),
    readsWords: v.boolean(),
  }),
  /** A scheme that the user has written, by `scheme`. */
  categories: v.object({
    scheme: v.string(),
    title: v.string(),
    several: v.boolean(),
    categories: v.array(category),
    at: time,
  }),
  /** The contents that a spot check has drawn, by `scheme`. `basis` tells the sort that it measures from any other. */
  check: v.object({ scheme: v.string(), sample: v.array(v.string()), basis: v.string() }),
  /** A question that the user puts to the documents. A ready `kind` names the model that it comes from. */
  issue: v.object({
    id: v.string(),
    query: v.string(),
    kind: v.optional(v.object({ ...topic.entries, offer: v.string(), scheme: v.string() })),
    hasExample: v.boolean(),
    at: time,
  }),
  /** The passage that an issue started from, by `issue`. */
  example: v.string(),
  /** The answer for a passage or, without a start and an end, for a whole document. `key` is the document's content. */
  ruling: v.object({
    issue: v.string(),
    key: v.string(),
    version: v.optional(v.string()),
    start: v.optional(offset),
    end: v.optional(offset),
    relevant: v.boolean(),
    at: time,
  }),
  sample: v.object({ issue: v.string(), seed: v.string(), size: offset, among: v.array(v.string()), at: time }),
  setting: v.union([v.string(), v.boolean()]),
};

export type Kind = keyof typeof recordSchemas;
export type Records = { [Name in Kind]: v.InferOutput<(typeof recordSchemas)[Name]> };

export const kinds = Object.keys(recordSchemas) as Kind[];

/** What gives away a document's words. It is stored and saved only if the user asks. */
export const privateKinds = ["text", "model", "example"] as const;
export const isPrivate = (kind: Kind) => privateKinds.some((other) => other === kind);

export type Listed = Records["document"];
export type Review = v.InferOutput<typeof review>;
export type Scheme = Records["scheme"];
export type Category = v.InferOutput<typeof category>;
export type CategoryList = Records["categories"];
export type OwnModel = Records["model"];
export type IssueRecord = Records["issue"];

/** Without a value, it deletes the record. */
export type Change = { [Name in Kind]: { kind: Name; id: string; value?: Records[Name] } }[Kind];

/** Of two entries for one record, the one with the later time stands, and then the one with the greater tab. */
export type Entry = Change & { time: number; tab: string };
