import { render } from "preact";
import { App } from "./components/App.js";
import { fontsLoaded } from "./fonts.js";
import { prepareOfflineCopy } from "./offline/offline.js";
import { openFirst } from "./schemes/schemes.js";
import { database } from "./storage/database.js";
import { restore } from "./storage/remember.js";
import { allReviews } from "./review/reviews.js";
import { result, running } from "./training/training.js";

const root = document.getElementById("app");
root?.replaceChildren();
if (root) render(<App />, root);

addEventListener("beforeunload", (event) => {
  const hasUnsavedModel = running.value !== undefined || result.value?.saved === false;
  if (hasUnsavedModel || (database.failed.value && allReviews.value.size > 0)) event.preventDefault();
});

// The first model has the connection to itself: the readers and the other models come after it.
void Promise.all([restore().then(openFirst), fontsLoaded()]).then(prepareOfflineCopy);
