// A workspace as one file of JSON Lines: a header, and then a record to a line.
import * as v from "valibot";
import { pacer } from "../browser/pace.js";
import { kinds, recordSchemas, version, type Change } from "../workspace/format.js";
import { rulingId, sampleId } from "../workspace/issues.js";
import { reviewId } from "../workspace/reviews.js";
import { fromJson, toJson } from "./json.js";

export const workspaceExtension = ".pandect-workspace";

const format = "pandect workspace";
const header = v.object({ format: v.literal(format), version: v.number(), records: v.number() });
const record = v.object({ kind: v.picklist(kinds), id: v.string(), value: v.unknown() });

export async function writeWorkspace(records: Change[]): Promise<Blob> {
  const lines = [`${JSON.stringify({ format, version, records: records.length })}\n`];
  const breathe = pacer();
  for (const one of records) {
    lines.push(`${await toJson(one)}\n`);
    await breathe();
  }
  return new Blob(lines, { type: "application/octet-stream" });
}

/** Gives all of the file's records, or throws. */
export async function readWorkspace(file: Blob): Promise<Change[]> {
  const [opening = ""] = (await file.slice(0, 1024).text()).trimStart().split("\n");
  const about = attempt(() => v.parse(header, JSON.parse(opening)));
  if (!about) throw new Error("this is not a Pandect workspace");
  if (about.version > version) throw new Error("this workspace comes from a newer release; update Pandect");

  const records: Change[] = [];
  const breathe = pacer();
  let [number, isPastHeader] = [0, false];
  for await (const line of linesOf(file)) {
    number++;
    if (!line.trim()) continue;
    if (isPastHeader) {
      const one = attempt(() => recordIn(line));
      if (!one) throw new Error(`the workspace is damaged at line ${number}`);
      records.push(one);
    }
    isPastHeader = true;
    await breathe();
  }
  if (records.length !== about.records) {
    throw new Error(`the workspace is incomplete: it has ${records.length} records, and should have ${about.records}`);
  }
  return records;
}

function recordIn(line: string): Change | undefined {
  const { kind, id, value } = v.parse(record, fromJson(line));
  const change = { kind, id, value: v.parse(recordSchemas[kind], value) } as Change;
  return idOf(change) === id ? change : undefined;
}

function idOf({ kind, id, value }: Change): string | undefined {
  if (kind === "confirmed" || kind === "draft") return value && reviewId(value.scheme, value.content);
  if (kind === "document" || kind === "cleared" || kind === "scheme" || kind === "issue") return value?.id;
  if (kind === "ruling") return value && rulingId(value);
  if (kind === "sample") return value && sampleId(value);
  return kind === "model" || kind === "categories" || kind === "check" ? value?.scheme : id;
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A file with many texts is longer than one string may be. */
async function* linesOf(file: Blob): AsyncGenerator<string> {
  const reader = file
    .stream()
    .pipeThrough(new TextDecoderStream("utf-8", { fatal: true }))
    .getReader();
  const next = () =>
    reader.read().catch((cause: unknown) => {
      throw new Error("the workspace is damaged: it is not UTF-8", { cause });
    });
  let unfinished = "";
  for (let piece = await next(); !piece.done; piece = await next()) {
    const [first = "", ...others] = piece.value.split("\n");
    unfinished += first;
    for (const other of others) {
      yield unfinished;
      unfinished = other;
    }
  }
  yield unfinished;
}
