import type { FunctionComponent } from "preact";
import { DocumentsView } from "../batch/DocumentsView.js";
import { DropTarget } from "../files/DropTarget.js";
import { PasteView } from "../paste/PasteView.js";
import { ReviewView } from "../review/ReviewView.js";
import { route, type Route } from "../route.js";
import { ModelView } from "../schemes/ModelView.js";
import { erasure } from "../storage/erase.js";
import { Erased } from "../storage/Erased.js";
import { PrivacyView } from "../storage/PrivacyView.js";
import { TrainView } from "../training/TrainView.js";
import { Footer } from "./Footer.js";
import { Masthead } from "./Masthead.js";
import { Notices } from "./Notices.js";

const views: Record<Route, FunctionComponent> = {
  paste: PasteView,
  documents: DocumentsView,
  review: ReviewView,
  train: TrainView,
  model: ModelView,
  privacy: PrivacyView,
};

export function App() {
  if (erasure.value) return <Erased {...erasure.value} />;
  const View = views[route.value];
  return (
    <>
      <Masthead />
      <main class="column">
        <Notices />
        <View />
      </main>
      <Footer />
      <DropTarget />
    </>
  );
}
