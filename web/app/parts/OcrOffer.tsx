import { ocrBytes } from "pandect/read";
import { Button } from "../../ui/Button.js";
import { fileSize, sentence } from "../../ui/format.js";
import { useVisit } from "../visit/context.js";
import { Progress } from "./Progress.js";

export function OcrOffer() {
  const { ocr } = useVisit();
  const state = ocr.state.value;
  if (state.status === "ready") return <p class="hint">OCR is on this device, and reads each scan that you add.</p>;
  if (state.status === "fetching") {
    const { loaded, cancellation } = state;
    return (
      <Progress label={`Fetching OCR: ${fileSize(loaded)} of ${fileSize(ocrBytes)}`} done={loaded} total={ocrBytes}>
        <Button onPress={cancellation.abort.bind(cancellation, undefined)}>Cancel</Button>
      </Progress>
    );
  }
  return (
    <>
      <p class="hint">
        OCR reads scans on this device, in English, Greek, French, German and Dutch. It is fetched once from this site,
        whose host can then tell that you may have scans, but nothing about them.
      </p>
      {state.failure && (
        <p class="fault" role="alert">
          OCR could not be fetched. {sentence(state.failure)}
        </p>
      )}
      <Button onPress={ocr.fetch.bind(ocr)}>Fetch OCR ({fileSize(ocrBytes)})</Button>
    </>
  );
}
