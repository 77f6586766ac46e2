import { expose, type Endpoint } from "comlink";

/** Answers a Host's calls, from inside a browser's worker or Node's. */
export function serve(service: object): void {
  const inBrowser = "postMessage" in globalThis;
  const parent = inBrowser ? globalThis : globalThis.process.getBuiltinModule("node:worker_threads").parentPort;
  expose(service, parent as Endpoint);
}
