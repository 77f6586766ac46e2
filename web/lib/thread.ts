import type { Endpoint } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";

/** A browser's worker or Node's. */
export interface Thread {
  endpoint: Endpoint;
  terminate(): void;
  /** Whether Node should stay alive for it. */
  setBusy?(busy: boolean): void;
}

type OnCrash = (cause: string) => void;

export function startThread(script: string, name: string, onCrash: OnCrash): Thread {
  return (typeof Worker === "undefined" ? startInNode : startInBrowser)(script, name, onCrash);
}

function startInBrowser(script: string, name: string, onCrash: OnCrash): Thread {
  // Only a worker that starts from a blob: URL is bound by the page's Content Security Policy.
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url, { name });
  worker.addEventListener("error", (event) => {
    onCrash(event.message || "it could not start; the page's policy must allow worker-src blob:");
  });
  return {
    endpoint: worker,
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

function startInNode(script: string, name: string, onCrash: OnCrash): Thread {
  // Not an import, which a bundler would try to follow for the browser.
  const threads = globalThis.process.getBuiltinModule("node:worker_threads");
  const worker = new threads.Worker(script, { eval: true, name, execArgv: [] });
  worker.on("error", (error: Error) => {
    onCrash(error.message);
  });
  return {
    endpoint: nodeEndpoint(worker),
    terminate: () => void worker.terminate(),
    setBusy(busy) {
      worker[busy ? "ref" : "unref"]();
    },
  };
}
