import { readDocuments, type ReadDocument } from "pandect/read";
import { messageOf } from "../../ui/format.js";
import type { Picked } from "./picked.js";

export interface Read {
  documents: ReadDocument[];
  /** Whether the documents are rows, and not the whole file. */
  isTable: boolean;
  warnings: string[];
}

/** The documents in a file. Errors and warnings do not name the file, since they are shown beside its name. */
export async function readPicked({ file, options, isUnopened }: Picked, signal: AbortSignal): Promise<Read> {
  if (isUnopened) throw new Error("the browser could not open this; check that you may read it, and add it again");
  const unnamed = (message: string) => (message.startsWith(file.name) ? message.slice(file.name.length) : message);
  const phrase = (message: string) => unnamed(message).replace(/^[:,]\s*/, "");

  const { documents, warnings } = await readDocuments(file, { ...options, signal }).catch((cause: unknown) => {
    throw new Error(phrase(messageOf(cause)), { cause });
  });
  if (documents.length === 0) throw new Error("this file holds no documents");
  const isTable = documents.length > 1 || documents[0]?.id !== file.name;
  return { documents, isTable, warnings: warnings.map(phrase) };
}
