import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { Failure } from "../parts/Failure.js";
import { useVisit } from "../visit/context.js";

/** A screen that is no part of the first load. It comes with the offline copy, so that no request tells of its use. */
export function later(load: () => Promise<FunctionComponent>): FunctionComponent {
  const loaded = signal<FunctionComponent | "failed">();
  return function Later() {
    const { offline } = useVisit();
    useEffect(() => {
      void offline.codeAtHand
        .then(load)
        .catch(() => "failed" as const)
        .then((outcome) => (loaded.value = outcome));
    }, []);
    const View = loaded.value;
    if (View === "failed")
      return <Failure title="This screen could not be fetched" cause="Check the connection, and reload the page." />;
    return View ? <View /> : <p class="placeholder">Getting ready…</p>;
  };
}
