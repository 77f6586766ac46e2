import { onnxRuntimeBytes } from "pandect";
import { Button } from "../components/Button.js";
import { Failure } from "../components/Failure.js";
import { fileSize } from "../format.js";
import { accept, model, reopen, scheme, type Scheme } from "./schemes.js";

/** Shows why there is no model to use yet, and nothing once there is one. */
export function ModelStatus() {
  const state = model.value;
  if (state.status === "ready") return null;
  if (state.status === "failed") {
    return <Failure title="The model could not be loaded" cause={state.message} retry={reopen} />;
  }
  if (!scheme.value) return <p class="placeholder">Looking for models…</p>;
  if (state.status === "offered") return <Offer of={scheme.value} />;
  const { bytes } = scheme.value;
  return (
    <label class="placeholder">
      {state.loaded < bytes
        ? `Loading the model: ${fileSize(state.loaded)} of ${fileSize(bytes)}`
        : "Checking the model…"}
      <progress value={state.loaded} max={bytes} />
    </label>
  );
}

function Offer({ of }: { of: Scheme }) {
  const download = onnxRuntimeBytes + (of.source instanceof Blob ? 0 : of.bytes);
  const noun = of.readsWords ? "neural network" : "transformer";
  return (
    <div class="placeholder">
      <p>This scheme's model is a {noun}. It runs on this device, after one download.</p>
      <Button
        kind="primary"
        onPress={() => {
          accept(of);
        }}
      >
        Start the {noun} ({fileSize(download)} download)
      </Button>
    </div>
  );
}
