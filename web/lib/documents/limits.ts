import type { FileKind } from "#wasm/readers";

export const mebibyte = 2 ** 20;

/** As `limits::document_bytes` in the core, which would refuse a longer text only after it had been extracted. */
const documentBytes = 32 * mebibyte;

const fileBytes: Record<FileKind, number> = {
  text: documentBytes,
  html: documentBytes,
  table: 256 * mebibyte,
  pdf: 256 * mebibyte,
  docx: 256 * mebibyte,
};

export function checkFileSize(bytes: number, kind: FileKind): void {
  const limit = fileBytes[kind];
  if (bytes > limit) throw new Error(`the file is larger than the limit of ${limit / mebibyte} MiB`);
}

export function checkTextLength(length: number): void {
  if (length > documentBytes) throw new Error(`the text is longer than the limit of ${documentBytes / mebibyte} MiB`);
}
