import { useComputed } from "@preact/signals";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.js";
import { count, counted } from "../../ui/format.js";
import { LexiconOffer } from "./LexiconOffer.js";
import { OcrOffer } from "./OcrOffer.js";
import { Progress } from "./Progress.js";
import { useVisit } from "../visit/context.js";

/** What only the user can supply, to have documents read or known again. */
export function Obstacles() {
  return (
    <>
      <Scans />
      <ForeignTexts />
      <Passwords />
      <Namesakes />
    </>
  );
}

function Scans() {
  const { filing, ocr } = useVisit();
  const { left, current, isStopped } = filing.scanning;
  const [scans, now] = [left.value.length, current.value];
  if (scans === 0) return null;
  const title = `${counted(scans, "document")} ${scans === 1 ? "has" : "have"} scanned pages that have not been read.`;
  if (ocr.state.value.status !== "ready") {
    return (
      <section class="notice" aria-label="Scans">
        <strong>{title}</strong>
        <OcrOffer />
      </section>
    );
  }
  const isPaused = isStopped.value || filing.isCancelled.value;
  const pages = now?.isBegun ? `page ${count(now.done + 1)} of ${count(Math.max(now.total, 1))}` : "the first pages";
  return (
    <section class="notice" aria-label="Scans">
      <strong>{title}</strong>
      {isPaused ? (
        <p>
          <Button onPress={() => (isStopped.value = filing.isCancelled.value = false)}>Go on with OCR</Button>
        </p>
      ) : (
        <div translate={false}>
          <Progress label={`OCR is reading ${now?.name ?? ""}: ${pages}`} done={now?.done ?? 0} total={now?.total ?? 0}>
            <Button onPress={() => (isStopped.value = true)}>Stop OCR</Button>
          </Progress>
        </div>
      )}
    </section>
  );
}

function ForeignTexts() {
  const { filing, lexicon } = useVisit();
  const foreign = useComputed(
    () => filing.rows.value.filter(({ answer, review }) => answer?.prediction?.need && !review).length,
  ).value;
  if (foreign === 0 || lexicon.file.value) return null;
  return (
    <section class="notice" aria-label="Documents in other languages">
      <strong>
        {counted(foreign, "document")} {foreign === 1 ? "seems" : "seem"} to be in another language.
      </strong>
      <LexiconOffer />
    </section>
  );
}

function Passwords() {
  const { intake } = useVisit().filing;
  const [password, setPassword] = useState("");
  const locked = intake.needing("password").length;
  if (locked === 0) return null;
  const unlock = () => {
    if (password) intake.unlock(password);
    setPassword("");
  };
  // With no form, and this kind of field, a browser does not offer to save what is typed.
  return (
    <section class="notice" aria-label="Locked files">
      <strong>
        {counted(locked, "PDF")} {locked === 1 ? "needs" : "need"} a password.
      </strong>
      <p class="hint">It is tried on each of them, and is never stored.</p>
      <div class="controls">
        <label class="field">
          <span>Password</span>
          <input
            type="password"
            autocomplete="one-time-code"
            value={password}
            onInput={(event) => {
              setPassword(event.currentTarget.value);
            }}
            onKeyDown={(event) => {
              if (event.key === "Enter") unlock();
            }}
          />
        </label>
        <Button disabled={!password} onPress={unlock}>
          Open
        </Button>
      </div>
    </section>
  );
}

function Namesakes() {
  const { workspace, filing } = useVisit();
  const found = useComputed(() => (filing.intake.isReading.value ? undefined : workspace.documents.namesakes())).value;
  if (!found?.names.length) return null;
  return (
    <section class="notice" aria-label="Earlier reviews">
      <strong>{counted(found.names.length, "file")} may have been reviewed with an earlier release.</strong>
      <p translate={false}>
        Pandect now reads such files differently, so it can go only by their names, such as {found.names[0]}.
      </p>
      <Button onPress={found.join}>They are the same files</Button>
    </section>
  );
}
