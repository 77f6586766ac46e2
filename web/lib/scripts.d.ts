/** A worker's whole program as text. See `workerScripts` in vite.config.ts. */
declare module "*?script" {
  const source: string;
  export default source;
}

/** A gzipped file beside the package's code. See `packedFiles` in vite.config.ts. */
declare module "*?packed" {
  const file: { url: string; bytes: number };
  export default file;
}

/** The little that is used of it. */
declare module "tesseract.js-core/tesseract-core-simd-lstm.js" {
  export interface Engine {
    Init(folder: string, languages: string, mode: number): number;
    SetPageSegMode(mode: number): void;
    /** Reads "/input". Answers 0, or 1 if it cannot. */
    SetImageFile(exifOrientation: number, radians: number): number;
    SetSourceResolution(dotsPerInch: number): void;
    GetTSVText(page: number): string;
    Clear(): void;
    End(): void;
  }

  export default function create(options: object): Promise<{
    TessBaseAPI: new () => Engine;
    FS: { writeFile(path: string, bytes: Uint8Array): void; unlink(path: string): void };
  }>;
}

/** Comlink ships its declarations under a name that TypeScript does not pair with this file. */
declare module "comlink/dist/esm/node-adapter.mjs" {
  export default function nodeEndpoint(worker: import("node:worker_threads").Worker): import("comlink").Endpoint;
}
