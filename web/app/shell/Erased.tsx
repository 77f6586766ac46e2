import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../ui/format.js";
import { site } from "../browser/site.js";
import { Failure } from "../parts/Failure.js";
import { Lead } from "../parts/Lead.js";

/** It takes the whole page's place, since going on working would store things again. */
export function Erased({ erasing }: { erasing: Promise<unknown> }) {
  const [outcome, setOutcome] = useState<{ failure?: string }>();
  useEffect(() => {
    void erasing
      .then(
        () => ({}),
        (error: unknown) => ({ failure: messageOf(error) }),
      )
      .then(setOutcome);
  }, [erasing]);

  const title = !outcome ? "Erasing…" : outcome.failure ? "Not everything was erased" : "Everything is erased";
  return (
    <main class="column" aria-live="polite">
      <Lead title={title} />
      {outcome?.failure && <Failure title="Clear this site's data in the browser's settings" cause={outcome.failure} />}
      {outcome && (
        <p>
          Files that you exported or saved are still where you put them. <a href={site.href}>Start Pandect again</a>
        </p>
      )}
    </main>
  );
}
