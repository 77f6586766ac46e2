import type { ZipFile } from "#wasm/readers";
import { bytesOf, withText } from "./documents/text-reader.js";
import type { SortedFile, ZipOptions } from "./types.js";

/** In the order of the core's `Filing::Outcome`. */
const outcomes = ["filed", "unsure", "unfitting", "unreadable"];
const indexName = "index.xlsx";
const sliceBytes = 2 ** 22;

/** A workbook of one sheet, whose first row is its header. Every cell is text, so none is a formula and "07" stays. */
export async function writeXlsx(table: string[][]): Promise<Blob> {
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  return new Blob([await withText(undefined, (service) => service.workbook(table))], { type });
}

/**
 * The folders that `pandect sort` makes, as a zip. It only refers to the files, so it takes no memory for those on disk.
 * `lost` has the places, among `documents`, of those that had no file or one that could no longer be read.
 */
export async function writeSortedZip(documents: readonly SortedFile[], { index, onProgress, signal }: ZipOptions = {}) {
  const filings = documents.map(({ path, outcome, labels = [] }) => {
    if (!outcomes.includes(outcome)) throw new RangeError(`an outcome must be one of ${outcomes.join(", ")}`);
    return { path, outcome: outcomes.indexOf(outcome), labels: labels.map(({ id, name }) => ({ id, name })) };
  });
  const places = await withText(signal, (service) => service.sortedPaths(filings));

  const progress = { loaded: 0, total: documents.reduce((sum, { file }) => sum + (file?.size ?? 0), 0) };
  const members: (ZipFile & { file: Blob })[] = [];
  const lost: number[] = [];
  /** Returns whether the file could be read. */
  async function add(file: Blob, paths: string[]): Promise<boolean> {
    let crc = 0;
    for (let start = 0; start === 0 || start < file.size; start += sliceBytes) {
      const bytes = await bytesOf(file.slice(start, start + sliceBytes)).catch(() => undefined);
      if (!bytes) return false;
      progress.loaded += bytes.length;
      crc = await withText(signal, (service) => service.crc32(bytes, crc));
      onProgress?.({ ...progress, loaded: Math.min(progress.loaded, progress.total) });
    }
    for (const path of paths) members.push({ path, file, crc, size: file.size, time: dosTime(file) });
    return true;
  }

  try {
    for (const [at, { file }] of documents.entries()) {
      if (file && (await add(file, places[at] ?? []))) continue;
      lost.push(at);
      places[at] = [];
    }
    if (index) await add(await writeXlsx(index(places)), [indexName]);
    const described = members.map(({ path, size, crc, time }) => ({ path, size, crc, time }));
    const headers = await withText(signal, (service) => service.zipHeaders(described));
    const parts = headers.flatMap((header, at) => [header, members[at]?.file ?? ""]);
    return { zip: new Blob(parts, { type: "application/zip" }), lost };
  } finally {
    signal?.throwIfAborted();
  }
}

/** A zip keeps local time, to two seconds, from 1980 to 2107. */
function dosTime(file: Blob): number {
  const date = new Date(file instanceof File ? file.lastModified : Date.now());
  const year = Math.min(Math.max(date.getFullYear() - 1980, 0), 127);
  const day = (year << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
  return day * 2 ** 16 + ((date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1));
}
