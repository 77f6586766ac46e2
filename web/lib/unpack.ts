import type { Buffer, EmscriptenModule } from "#wasm";
import type { Runtime } from "./runtime.js";

const gzipPiece = 2 ** 16;

/** Checks a model file, and calls `use` with its content in the module's memory. */
export async function unpack<Module extends EmscriptenModule & { unpackedSize(file: Buffer): number }, Result>(
  runtime: Runtime<Module>,
  file: Uint8Array<ArrayBuffer>,
  use: (module: Module, unpacked: Buffer) => Result,
): Promise<Result> {
  const size = runtime.withCopy(file, (module, buffer) => module.unpackedSize(buffer));
  const unpacked = runtime.call((module) => new module.Buffer(size));
  try {
    await inflateInto(unpacked, size, file);
    return runtime.call((module) => use(module, unpacked));
  } finally {
    unpacked.delete();
  }
}

/** Unpacks straight into the core's memory, and stops at `size` whatever the stream holds. */
async function inflateInto(target: Buffer, size: number, gzip: Uint8Array<ArrayBuffer>): Promise<void> {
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
  const damaged = "the model is damaged: it does not unpack to the size that it states";
  try {
    await source.pipeThrough(new DecompressionStream("gzip")).pipeTo(sink);
  } catch (cause) {
    throw new Error(damaged, { cause });
  }
  if (filled !== size) throw new Error(damaged);
}
