import { onnxRuntimeBytes } from "pandect";
import { Button } from "../../ui/Button.js";
import { fileSize } from "../../ui/format.js";
import type { Offer } from "../models/catalogue.js";
import { useVisit } from "../visit/context.js";
import { Failure } from "./Failure.js";

/** Shows why there is no model to use yet, and nothing once there is one. */
export function ModelStatus() {
  const { model } = useVisit();
  const [state, offer] = [model.state.value, model.offer.value];
  if (state.status === "ready" || state.status === "listed") return null;
  if (state.status === "failed") {
    return <Failure title="The model could not be loaded" cause={state.message} retry={() => model.reopen()} />;
  }
  if (!offer) return <p class="placeholder">Looking for models…</p>;
  if (state.status === "offered") return <NetworkOffer offer={offer} />;
  const { bytes } = offer;
  const cancel = () => {
    model.agree(offer, false);
  };
  return (
    <div class="placeholder">
      <label>
        {state.loaded < bytes
          ? `Loading the model: ${fileSize(state.loaded)} of ${fileSize(bytes)}`
          : `${offer.isTransformer ? "Starting" : "Checking"} the model…`}
        <progress value={state.loaded} max={bytes} />
      </label>
      {offer.isTransformer && <Button onPress={cancel}>Cancel</Button>}
    </div>
  );
}

function NetworkOffer({ offer }: { offer: Offer }) {
  const { model } = useVisit();
  const download = onnxRuntimeBytes + (offer.own ? 0 : offer.bytes);
  const noun = offer.readsWords ? "neural network" : "transformer";
  return (
    <div class="placeholder">
      <p>This scheme's model is a {noun}. It runs on this device, after one download.</p>
      <Button
        kind="primary"
        onPress={() => {
          model.agree(offer, true);
        }}
      >
        Start the {noun} ({fileSize(download)} download)
      </Button>
    </div>
  );
}
