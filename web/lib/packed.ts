// The large files beside the package's code, which are gzipped. See `packedFiles` in vite.config.ts.
import { readWasm } from "./bytes.js";
import { naming } from "./naming.js";
import type { LoadOptions } from "./types.js";

export type Fetching = Pick<LoadOptions, "signal" | "fetchRuntime">;

export async function fetchPacked(url: string, { signal, fetchRuntime }: Fetching): Promise<Blob> {
  return fetchRuntime ? fetchRuntime(url) : new Blob([await readWasm(url, signal)]);
}

export async function gunzip(file: Blob, url: string): Promise<Uint8Array<ArrayBuffer>> {
  const unpacking = file.stream().pipeThrough(new DecompressionStream("gzip"));
  const unpacked = await naming(url, () =>
    new Response(unpacking).arrayBuffer().catch((cause: unknown) => {
      throw new Error("the file is damaged or incomplete", { cause });
    }),
  );
  return new Uint8Array(unpacked);
}
