import { signal } from "@preact/signals";
import { clearBatch } from "../batch/run.js";
import { messageOf } from "../format.js";
import { notices } from "../notices.js";
import { removeOfflineCopy } from "../offline/offline.js";
import { pastedText } from "../paste/text.js";
import { allReviews } from "../review/reviews.js";
import { closeModel, ownSchemes, scheme } from "../schemes/schemes.js";
import { storagePrefix } from "../site.js";
import { forgetExamples } from "../training/examples.js";
import { forgetTraining } from "../training/training.js";
import { database } from "./database.js";

/** Set once erasing has begun. The page then does no more work until it is loaded again. */
export const erasure = signal<{ done: boolean; failure?: string }>();

function emptyMemory(): void {
  erasure.value = { done: false };
  database.close();
  closeModel();
  forgetExamples();
  forgetTraining();
  clearBatch();
  pastedText.value = "";
  notices.value = [];
  allReviews.value = new Map();
  ownSchemes.value = [];
  scheme.value = undefined;
}

const otherTabs = new BroadcastChannel(`${storagePrefix}erase`);
otherTabs.onmessage = () => {
  emptyMemory();
  erasure.value = { done: true };
};

export async function eraseEverything(): Promise<void> {
  otherTabs.postMessage("erase");
  emptyMemory();
  const outcomes = await Promise.allSettled([database.erase(), removeOfflineCopy()]);
  const refusal = outcomes.find((outcome) => outcome.status === "rejected");
  erasure.value = { done: true, failure: refusal && messageOf(refusal.reason) };
}
