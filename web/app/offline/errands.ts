import type { Errand } from "./messages.js";

/** A page that is not served securely has none. */
export const serviceWorkers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

export function send(errand: Errand, worker = serviceWorkers?.controller): Promise<unknown> {
  return new Promise((resolve) => {
    if (!worker || worker.state === "redundant") {
      resolve(undefined);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    // A worker that has been replaced never answers.
    worker.addEventListener("statechange", () => {
      if (worker.state === "redundant") resolve(undefined);
    });
    worker.postMessage(errand, [port2]);
  });
}
