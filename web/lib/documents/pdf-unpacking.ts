// pdf.js has no limit on what a part of a file unpacks to, so a small file could take gigabytes and end the tab.
import { mebibyte } from "./limits.js";

const partBytes = 128 * mebibyte;

let refusal: Error | undefined;

/** pdf.js skips a part that throws and reads on, so its caller asks here afterwards. */
export function throwIfTooLarge(): void {
  if (refusal) throw refusal;
}

/** pdf.js calls this before it enlarges a buffer: see `boundedPdfUnpacking` in vite.config.ts. */
function checkUnpackedSize(bytes: number): void {
  if (bytes > partBytes)
    refusal = new Error(`a part of the PDF unpacks to more than the limit of ${partBytes / mebibyte} MiB`);
  throwIfTooLarge();
}

// Without DecompressionStream it unpacks everything into such buffers.
Object.assign(globalThis, { checkUnpackedSize, DecompressionStream: undefined });
