import { onnxRuntimeBytes, type Device } from "pandect";
import { Button } from "../components/Button.js";
import { Choice } from "../components/fields.js";
import { Progress } from "../components/Progress.js";
import { fileSize, sentence } from "../format.js";
import { classifier, scheme } from "../schemes/schemes.js";
import { device, mode, networkNoun, transformer } from "./answerer.js";
import { cancelCompanion, companion, openCompanion } from "./companion.js";
import { chooseMode, modeNames, type Mode } from "./modes.js";

/** Offers the scheme's transformer, and then says where it runs. A scheme without one shows nothing. */
export function TransformerBar() {
  const chosen = scheme.value;
  if (!chosen || !classifier.value || !(chosen.companion ?? chosen.isTransformer)) return null;
  return (
    <section class="transformer-bar" aria-label={networkNoun.value === "network" ? "Network" : "Transformer"}>
      {chosen.companion && <Companion schemeKey={chosen.key} bytes={chosen.companion.bytes} />}
      <p aria-live="polite">{device.value && describe(device.value, networkNoun.value)}</p>
    </section>
  );
}

function Companion({ schemeKey, bytes }: { schemeKey: string; bytes: number }) {
  const state = companion.value;
  if (state.status === "ready") return <ModeChoice schemeKey={schemeKey} />;
  if (state.status === "loading") {
    const { loaded } = state;
    const stage = loaded < bytes ? `Loading the transformer: ${fileSize(loaded)} of ${fileSize(bytes)}` : undefined;
    return (
      <Progress label={stage ?? "Starting the transformer…"} done={loaded} total={bytes}>
        <Button onPress={cancelCompanion}>Cancel</Button>
      </Progress>
    );
  }
  return (
    <>
      <Button onPress={openCompanion}>Add the transformer ({fileSize(bytes + onnxRuntimeBytes)} download)</Button>
      <p>A second, slower model that reads words in their context. It too runs on this device.</p>
    </>
  );
}

function ModeChoice({ schemeKey }: { schemeKey: string }) {
  const recommended = transformer.value?.info.neural?.fusion?.recommended;
  const names = recommended ? { ...modeNames, fused: `${modeNames.fused} (recommended)` } : modeNames;
  return (
    <Choice
      label="Topics from"
      value={mode.value}
      options={Object.entries(names) as [Mode, string][]}
      onChange={(wanted) => {
        chooseMode(schemeKey, wanted);
      }}
    />
  );
}

function describe({ kind, adapter, software, fallback }: Device, noun: string): string {
  if (kind === "wasm") {
    return `The ${noun} runs on the processor (WebAssembly). ${fallback ? sentence(fallback) : ""}`;
  }
  const hardware = software ? "an emulated graphics card" : "the graphics card";
  // Each of these graphs finds its padding with operators on whole numbers.
  const rest = noun === "network" ? " The processor does the few steps that WebGPU lacks (WebAssembly)." : "";
  return `The ${noun} runs on ${hardware} (WebGPU${adapter ? `, ${adapter}` : ""}).${rest}`;
}
