import type { Buffer, EmscriptenModule, FileKind } from "#wasm";
import type { Runtime } from "./runtime.js";

const gzipPiece = 2 ** 16;

/** Checks the file of a model or a lexicon, and calls `use` with its content in the module's memory. */
export async function unpack<
  Module extends EmscriptenModule & { unpackedSize(file: Buffer, kind: FileKind): number },
  Result,
>(
  runtime: Runtime<Module>,
  file: Uint8Array<ArrayBuffer>,
  use: (module: Module, unpacked: Buffer) => Result,
  kind: FileKind = "model",
): Promise<Result> {
  const size = runtime.withCopy(file, (module, buffer) => module.unpackedSize(buffer, kind));
  const unpacked = runtime.call((module) => new module.Buffer(size));
  try {
    await inflateInto(unpacked, size, file, kind);
    return runtime.call((module) => use(module, unpacked));
  } finally {
    unpacked.delete();
  }
}

/** Unpacks straight into the core's memory, and stops at `size` whatever the stream holds. */
async function inflateInto(target: Buffer, size: number, gzip: Uint8Array<ArrayBuffer>, kind: FileKind): Promise<void> {
  let filled = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      // Throws past the end of the buffer, which cancels the stream.
      target.view().set(chunk, filled);
      filled += chunk.length;
    },
  });
  const source = new ReadableStream<Uint8Array<ArrayBuffer>>({
    start(controller) {
      // In pieces, since all that one piece unpacks to is held at once.
      for (let at = 0; at < gzip.length; at += gzipPiece) controller.enqueue(gzip.subarray(at, at + gzipPiece));
      controller.close();
    },
  });
  const damaged = `the ${kind} is damaged: it does not unpack to the size that it states`;
  try {
    await source.pipeThrough(new DecompressionStream("gzip")).pipeTo(sink);
  } catch (cause) {
    throw new Error(damaged, { cause });
  }
  if (filled !== size) throw new Error(damaged);
}
