import { counted, messageOf, sentence } from "../../ui/format.js";
import type { Picked } from "../files/picked.js";
import { modelExtension } from "../models/own-models.js";
import { readWorkspace, workspaceExtension } from "../storage/workspace-file.js";
import type { Visit } from "./visit.js";

/** A model or a workspace that merely lies in a folder of documents is not opened. */
function kindOf({ file, path }: Picked) {
  const has = (extension: string) => path === file.name && path.toLowerCase().endsWith(extension);
  return has(modelExtension) ? "models" : has(workspaceExtension) ? "workspaces" : "others";
}

/** Opens the models and workspaces among these files. The rest are examples under Train, and documents anywhere else. */
export async function receive(visit: Visit, files: Picked[]): Promise<void> {
  const { route, readingOptions } = visit;
  if (files.length === 0) visit.notices.announce("Nothing was added", "The folder holds no files.");
  const { models = [], workspaces = [], others } = Object.groupBy(files, kindOf);
  const areExamples = route.screen.value === "train";
  const chosen = others && readingOptions.applyTo(others);
  if (chosen && !areExamples) route.go("documents");

  await visit.loaded;
  for (const { file } of workspaces) await openWorkspace(visit, file);
  if (chosen && areExamples) visit.examples.add(chosen);
  else if (chosen) visit.filing.intake.add(chosen);
  for (const { file } of models) await visit.ownModels.open(file);
}

export async function openWorkspace(visit: Visit, file: File): Promise<void> {
  const { workspace, catalogue, model, taxonomy, notices, route } = visit;
  const failureTitle = "The workspace could not be opened";
  try {
    await visit.loaded;
    const records = await readWorkspace(file);
    const wasUnused = workspace.reviews.all().length === 0;
    const { disputed } = workspace.absorb(records);
    notices.dismiss(failureTitle);
    route.go("documents");

    const saved = (key: string) => records.find(({ kind, id }) => kind === "setting" && id === key)?.value as string;
    const offer = wasUnused ? catalogue.find(saved("offer"), saved("scheme")) : undefined;
    if (offer && offer.key !== model.offer.value?.key) model.choose(offer);
    else taxonomy.recognise();
    if (disputed === 0) return;
    const title = `${counted(disputed, "document")} had other topics in ${file.name}`;
    notices.announce(title, "In each case the later review stands. Undo goes back to what you had here.");
  } catch (error) {
    notices.announce(failureTitle, `${file.name}: ${sentence(messageOf(error))} Nothing has changed.`);
  }
}
