import { Button } from "../../ui/Button.js";
import { fileSize, sentence } from "../../ui/format.js";
import { useVisit } from "../visit/context.js";
import { Progress } from "./Progress.js";

export function LexiconOffer() {
  const { lexicon } = useVisit();
  const [state, { bytes }] = [lexicon.state.value, lexicon];
  if (bytes === 0) return <p class="hint">This site has no lexicon for other languages.</p>;
  if (state.status === "ready") {
    return (
      <p class="hint">
        The lexicon is on this device. English models and categories read the EU's other languages through it.
      </p>
    );
  }
  if (state.status === "fetching") {
    const { loaded, cancellation } = state;
    return (
      <Progress label={`Fetching the lexicon: ${fileSize(loaded)} of ${fileSize(bytes)}`} done={loaded} total={bytes}>
        <Button onPress={cancellation.abort.bind(cancellation, undefined)}>Cancel</Button>
      </Progress>
    );
  }
  return (
    <>
      <p class="hint">
        The lexicon lets English models and categories read the EU's 23 other languages on this device, and has
        EuroVoc's names in each. It is one file, fetched once from this site, whose host can then tell that you may have
        documents in another language, but not which language, and nothing about them.
      </p>
      {state.failure && (
        <p class="fault" role="alert">
          The lexicon could not be fetched. {sentence(state.failure)}
        </p>
      )}
      <Button onPress={lexicon.fetch.bind(lexicon)}>Fetch the lexicon ({fileSize(bytes)})</Button>
    </>
  );
}

/** For whoever wants it before any document has shown the need, as for the names. */
export function OtherLanguages() {
  return (
    <details class="other-languages">
      <summary>Other languages</summary>
      <LexiconOffer />
    </details>
  );
}
