import type { Screen } from "../browser/route.js";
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

/** On the first screen, files wait for their categories. */
const takesFiles: Screen[] = ["start", "examples", "find", "clauses"];

const isSkos = ({ file, path }: Picked) => path === file.name && /\.(ttl|rdf|nt)$/i.test(path);

/** Opens the models and workspaces among these files. The rest are examples on the screen for those, and else documents. */
export async function receive(visit: Visit, files: Picked[]): Promise<void> {
  const { route, readingOptions, newList } = visit;
  if (files.length === 0) visit.notices.announce("Nothing was added", "The folder holds no files.");
  const [screen, hasStayed] = [route.screen.value, route.watchStay()];
  if (screen === "start" && files.length === 1 && files[0] && isSkos(files[0])) {
    await newList.open(files[0].file);
    return;
  }
  const { models = [], workspaces = [], others } = Object.groupBy(files, kindOf);
  const chosen = others && readingOptions.applyTo(others);
  if (chosen && !takesFiles.includes(screen)) route.go("documents");

  await visit.loaded;
  for (const { file } of workspaces) await openWorkspace(visit, file);
  if (chosen && screen === "examples") visit.examples.add(chosen);
  else if (chosen) visit.filing.intake.add(chosen);
  for (const { file } of models) await visit.ownModels.open(file);
  if (screen !== "start") return;
  const hasScheme = models.length > 0 || (chosen && newList.text.value.trim() && (await newList.create()));
  if (hasScheme && hasStayed()) route.go("documents");
}
