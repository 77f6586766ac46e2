import { type Classifier, load } from "pandect";
import { useEffect, useState } from "preact/hooks";
import { fontsLoaded } from "../fonts.js";
import { messageOf } from "../format.js";
import { fetchManifest, type ModelEntry, urlOf } from "./manifest.js";

type State =
  | { status: "loading"; loaded: number }
  | { status: "failed"; message: string }
  | { status: "ready"; classifier: Classifier };

export interface Models {
  entries: ModelEntry[];
  chosen?: ModelEntry;
  state: State;
  choose: (entry: ModelEntry) => void;
  retry: () => void;
}

export function useModels(): Models {
  const [entries, setEntries] = useState<ModelEntry[]>([]);
  const [chosen, choose] = useState<ModelEntry>();
  const [state, setState] = useState<State>({ status: "loading", loaded: 0 });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const site = new URL(document.baseURI);
    const leaving = new AbortController();
    let classifier: Classifier | undefined;
    const show = (next: State) => {
      if (!leaving.signal.aborted) setState(next);
    };
    async function open() {
      show({ status: "loading", loaded: 0 });
      if (!chosen) {
        const listed = await fetchManifest(site);
        setEntries(listed);
        choose(listed[0]);
        return;
      }
      classifier = await load(urlOf(chosen.file, site), {
        signal: leaving.signal,
        onProgress: ({ loaded }) => {
          show({ status: "loading", loaded });
        },
      });
      await fontsLoaded();
      show({ status: "ready", classifier });
    }
    open().catch((error: unknown) => {
      show({ status: "failed", message: messageOf(error) });
    });
    return () => {
      leaving.abort();
      classifier?.close();
    };
  }, [chosen, attempt]);

  const retry = () => {
    setAttempt(attempt + 1);
  };
  return { entries, chosen, state, choose, retry };
}
