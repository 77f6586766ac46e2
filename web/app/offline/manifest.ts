// `models.json`, which src/formats/site_manifest.cpp writes. A list that was written by hand may lack the optional fields.
export interface ModelFile {
  /** A path from `index.html`, not URL-encoded. */
  file: string;
  title: string;
  bytes: number;
  /** XXH3-64 of the file. */
  checksum?: string;
  scheme_id?: string;
}

/** A row of `models.json`: one filing scheme. */
export interface ModelEntry extends ModelFile {
  /** Whether the scheme's own model is a neural network, and whether that is one of words rather than a transformer. */
  transformer?: boolean;
  reads_words?: boolean;
  /** Whether it learned from passages, and so says where each of its labels is. */
  reads_passages?: boolean;
  /** A transformer that fuses with the scheme's model. */
  companion?: ModelFile;
}

export const manifestFile = "models.json";

function isFile(row: unknown): row is ModelFile {
  const { file, title, bytes, checksum = "", scheme_id: id = "" } = (row ?? {}) as Partial<Record<string, unknown>>;
  return [file, title, checksum, id].every((field) => typeof field === "string") && typeof bytes === "number";
}

const isEntry = (row: unknown): row is ModelEntry => isFile(row) && (!("companion" in row) || isFile(row.companion));

/** The rows of an answer, or nothing if it is not a list of models. */
export async function entriesIn(response: Response): Promise<ModelEntry[] | undefined> {
  const rows: unknown = await response.json().catch(() => undefined);
  return Array.isArray(rows) && rows.every(isEntry) ? rows : undefined;
}

export const filesIn = (entries: ModelEntry[]) => entries.flatMap((entry) => [entry, entry.companion ?? []].flat());

export const urlOf = (file: string, site: URL) => new URL(file.split("/").map(encodeURIComponent).join("/"), site).href;

/** It names the content, so that no cache on the way answers with an earlier version. */
export const addressOf = ({ file, checksum }: ModelFile, site: URL) =>
  urlOf(file, site) + (checksum ? `?${encodeURIComponent(checksum)}` : "");

export async function fetchManifest(site: URL): Promise<ModelEntry[]> {
  const url = urlOf(manifestFile, site);
  const response = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(30_000) }).catch(
    (cause: unknown) => {
      throw new Error(`${url}: the server could not be reached`, { cause });
    },
  );
  if (!response.ok) throw new Error(`${url}: the server answered with status ${response.status}`);
  const entries = await entriesIn(response);
  if (!entries) throw new Error(`${url}: this is not a list of models`);
  if (entries.length === 0) throw new Error(`${url}: the list of models is empty`);
  return entries;
}
