/** A worker's whole program as text. See `workerScripts` in vite.config.ts. */
declare module "*?script" {
  const source: string;
  export default source;
}

declare module "pdfjs-dist/legacy/build/pdf.worker.mjs";
