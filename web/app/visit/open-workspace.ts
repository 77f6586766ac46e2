import { counted, messageOf, sentence } from "../../ui/format.js";
import { readWorkspace } from "../storage/workspace-file.js";
import type { OwnModel } from "../workspace/format.js";
import type { Visit } from "./visit.js";

const failureTitle = "The workspace could not be opened";

export async function openWorkspace(visit: Visit, file: File): Promise<void> {
  const { workspace, catalogue, model, ownModels, taxonomy, notices, questions, route } = visit;
  const hasStayed = route.watchStay();
  try {
    await visit.loaded;
    const records = await readWorkspace(file);
    const wasUnused = workspace.reviews.all().length === 0;
    const joining = workspace.join(records);
    notices.dismiss(failureTitle);

    const { later, earlier } = joining.reviews();
    const takesEarlier =
      earlier.length > 0 &&
      (await questions.ask({
        title: "Go back to the file's reviews?",
        stakes: `You have changed or removed ${counted(earlier.length, "review")} here since ${file.name} was saved. The rest of it is added either way.`,
        yes: "Go back to them",
        no: "Keep mine",
      }));
    const replacing: OwnModel[] = [];
    for (const own of joining.outdatedModels()) if (await ownModels.mayReplace(own)) replacing.push(own);
    joining.complete({ takesEarlier, replacing });
    if (hasStayed()) route.go("documents");

    const saved = (key: string) => records.find(({ kind, id }) => kind === "setting" && id === key)?.value as string;
    const offer = wasUnused ? catalogue.find(saved("offer"), saved("scheme")) : undefined;
    if (offer && offer.key !== model.offer.value?.key) model.choose(offer);
    else taxonomy.recognise();
    if (later.length === 0) return;
    const title = `${file.name} has replaced ${counted(later.length, "review")}`;
    notices.announce(title, "In each case it had the later one. Undo goes back to what you had here.");
  } catch (error) {
    notices.announce(failureTitle, `${file.name}: ${sentence(messageOf(error))} Nothing has changed.`);
  }
}
