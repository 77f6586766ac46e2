import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Screen } from "../browser/route.js";
import { CategoriesView } from "../screens/categories/CategoriesView.js";
import { DocumentsView } from "../screens/documents/DocumentsView.js";
import { ExamplesView } from "../screens/examples/ExamplesView.js";
import { ModelView } from "../screens/model/ModelView.js";
import { PasteView } from "../screens/paste/PasteView.js";
import { PrivacyView } from "../screens/privacy/PrivacyView.js";
import { ReviewView } from "../screens/review/ReviewView.js";
import { StartView } from "../screens/start/StartView.js";
import { VisitContext } from "../visit/context.js";
import type { Visit } from "../visit/visit.js";
import { DropTarget } from "./DropTarget.js";
import { Footer } from "./Footer.js";
import { later } from "./later.js";
import { Masthead } from "./Masthead.js";
import { Notices } from "./Notices.js";
import { Question } from "./Question.js";

const views: Record<Screen, FunctionComponent> = {
  start: StartView,
  paste: PasteView,
  documents: DocumentsView,
  review: ReviewView,
  categories: CategoriesView,
  examples: ExamplesView,
  find: later(async () => (await import("../screens/find/FindView.js")).FindView),
  clauses: later(async () => (await import("../screens/clauses/ClausesView.js")).ClausesView),
  model: ModelView,
  privacy: PrivacyView,
};

export function App({ visit }: { visit: Visit }) {
  const View = views[visit.route.screen.value];
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [View]);
  return (
    <VisitContext.Provider value={visit}>
      <Masthead />
      <main class="column">
        <Notices />
        <View />
      </main>
      <Footer />
      <DropTarget />
      {visit.questions.open.value && <Question key={visit.questions.open.value} {...visit.questions.open.value} />}
    </VisitContext.Provider>
  );
}
