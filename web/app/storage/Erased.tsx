import { Failure } from "../components/Failure.js";
import { Lead } from "../components/Lead.js";
import { site } from "../site.js";

/** It takes the whole page's place, since going on working would store things again. */
export function Erased({ done, failure }: { done: boolean; failure?: string }) {
  const title = !done ? "Erasing…" : failure ? "Not everything was erased" : "Everything is erased";
  return (
    <main class="column" aria-live="polite">
      <Lead title={title} />
      {failure && <Failure title="Clear this site's data in the browser's settings" cause={failure} />}
      {done && (
        <p>
          Files that you exported or saved are still where you put them. <a href={site.href}>Start Pandect again</a>
        </p>
      )}
    </main>
  );
}
