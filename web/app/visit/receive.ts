import type { Picked } from "../files/picked.js";
import { modelExtension } from "../models/own-models.js";
import { workspaceExtension } from "../storage/workspace-file.js";
import { openWorkspace } from "./open-workspace.js";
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
