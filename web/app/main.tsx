import { render } from "preact";
import { App } from "./components/App.js";
import { fontsLoaded } from "./fonts.js";
import { prepareOfflineCopy, removeOfflineCopy } from "./offline/offline.js";
import { allReviews } from "./review/reviews.js";
import { openFirst } from "./schemes/schemes.js";
import { database } from "./storage/database.js";
import { erasure } from "./storage/erase.js";
import { restore } from "./storage/remember.js";
import { result, running } from "./training/training.js";

addEventListener("beforeunload", (event) => {
  const hasUnsavedModel = running.value !== undefined || result.value?.saved === false;
  if (hasUnsavedModel || (database.failed.value && allReviews.value.size > 0)) event.preventDefault();
});

async function start(): Promise<void> {
  // The first model has the connection to itself: the readers and the other models come after it.
  await Promise.all([restore().then(openFirst), fontsLoaded()]);
  if (!erasure.value) await prepareOfflineCopy();
  // A copy that was being made when the user erased everything has come back in part.
  if (erasure.value) await removeOfflineCopy();
}

// browser-check.js takes this element away from a browser that cannot run the page.
const root = document.getElementById("app");
if (root) {
  root.replaceChildren();
  render(<App />, root);
  void start();
}
