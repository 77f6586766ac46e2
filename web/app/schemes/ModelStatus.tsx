import { Failure } from "../components/Failure.js";
import { fileSize } from "../format.js";
import { model, reopen, scheme } from "./schemes.js";

/** Shows why there is no model to use yet, and nothing once there is one. */
export function ModelStatus() {
  const state = model.value;
  if (state.status === "ready") return null;
  if (state.status === "failed") {
    return <Failure title="The model could not be loaded" cause={state.message} retry={reopen} />;
  }
  if (!scheme.value) return <p class="placeholder">Looking for models…</p>;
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
