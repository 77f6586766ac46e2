import { onnxRuntimeBytes, type Device } from "pandect";
import { Button } from "../../ui/Button.js";
import { Choice } from "../../ui/fields.js";
import { fileSize, sentence } from "../../ui/format.js";
import { useVisit } from "../visit/context.js";
import type { Mode } from "../workspace/settings.js";
import { Progress } from "./Progress.js";

const modeNames: Record<Mode, string> = {
  sparse: "The word model",
  transformer: "The transformer alone",
  fused: "Both together",
};

/** Offers the scheme's transformer, and then says where it runs. A scheme without one shows nothing. */
export function TransformerBar() {
  const { model, answering } = useVisit();
  const [offer, noun, device] = [model.offer.value, answering.networkNoun.value, answering.device.value];
  const listed = offer?.entry?.companion;
  if (!model.classifier.value || !(listed ?? offer?.isTransformer)) return null;
  return (
    <section class="transformer-bar" aria-label={noun === "network" ? "Network" : "Transformer"}>
      {listed && <Companion bytes={listed.bytes} />}
      <p aria-live="polite">{device && describe(device, noun)}</p>
    </section>
  );
}

function Companion({ bytes }: { bytes: number }) {
  const { companion } = useVisit();
  const state = companion.state.value;
  if (state.status === "ready") return <ModeChoice />;
  if (state.status === "loading") {
    const { loaded } = state;
    const stage = loaded < bytes ? `Loading the transformer: ${fileSize(loaded)} of ${fileSize(bytes)}` : undefined;
    return (
      <Progress label={stage ?? "Starting the transformer…"} done={loaded} total={bytes}>
        <Button onPress={companion.cancel.bind(companion)}>Cancel</Button>
      </Progress>
    );
  }
  return (
    <>
      <Button onPress={() => companion.open()}>
        Add the transformer ({fileSize(bytes + onnxRuntimeBytes)} download)
      </Button>
      <p>A second, slower model that reads words in their context. It too runs on this device.</p>
    </>
  );
}

function ModeChoice() {
  const { companion, answering } = useVisit();
  const recommended = answering.transformer.value?.info.neural?.fusion?.recommended;
  const names = recommended ? { ...modeNames, fused: `${modeNames.fused} (recommended)` } : modeNames;
  return (
    <Choice
      label="Topics from"
      value={answering.mode.value}
      options={Object.entries(names) as [Mode, string][]}
      onChange={companion.chooseMode.bind(companion)}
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
