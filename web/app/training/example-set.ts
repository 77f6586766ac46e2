import type { TrainingDocument } from "pandect";
import { counted } from "../../ui/format.js";
import type { Picked } from "../files/picked.js";
import type { Read } from "../files/read.js";
import { hasSubfolders, labelsByFolder, loneFolder, type FolderChoices, type LoneFolder } from "./folders.js";

export interface ExampleFile extends Read {
  picked: Picked;
  failure?: string;
}

/** The labelled documents from one choice of files or of a folder. */
export interface ExampleSet {
  /** Stays the same when the set is read again or its folders are taken otherwise. */
  key: number;
  name: string;
  files: ExampleFile[];
  choices: FolderChoices;
  folder?: LoneFolder;
  hasSubfolders: boolean;
  /** None until the user has said what a lone folder is. */
  documents: TrainingDocument[];
  /** Their distinct labels. */
  labels: string[];
  /** Files left out, and warnings. */
  problems: string[];
}

export const awaitsAnswer = ({ folder, choices }: ExampleSet) => Boolean(folder) && !choices.kind;

/** A file that lies in two labels' folders is one document with both labels. */
class Collection {
  readonly documents: TrainingDocument[] = [];
  readonly #files = new Map<string, TrainingDocument>();

  add(text: string, labels: string[], isRow: boolean): void {
    const copy = isRow ? undefined : this.#files.get(text);
    if (copy) {
      copy.labels = [...new Set([...copy.labels, ...labels])];
    } else {
      const document = { text, labels };
      this.documents.push(document);
      if (!isRow) this.#files.set(text, document);
    }
  }
}

function nameOf(files: ExampleFile[]): string {
  const roots = [...new Set(files.map(({ picked }) => picked.path.split("/")[0]))];
  return roots.length > 3 ? counted(files.length, "file") : roots.join(", ");
}

const hasOwnLabels = ({ documents }: ExampleFile) => documents.some(({ labels }) => labels);

export async function labelled(key: number, files: ExampleFile[], choices: FolderChoices): Promise<ExampleSet> {
  // Where files of subjects give the labels, a text that has none is unlabelled, whatever its folder.
  const byFolder = files.some(({ picked }) => picked.options?.subjects)
    ? []
    : files.filter((file) => !hasOwnLabels(file));
  const paths = byFolder.map(({ picked }) => picked.path);
  const folder = loneFolder(paths);
  const isUndecided = folder && !choices.kind;
  const folderLabels = paths.length === 0 || isUndecided ? [] : await labelsByFolder(paths, choices);
  const labelsOf = new Map(byFolder.map((file, at) => [file, folderLabels[at] ?? []]));

  const collection = new Collection();
  const problems: string[] = [];
  for (const file of files) {
    const { picked, documents, isTable, warnings, failure } = file;
    const ofFolder = labelsOf.get(file) ?? [];
    const isUnlabelled = !isUndecided && !hasOwnLabels(file) && ofFolder.length === 0;
    const lack = isTable ? "it has no column of labels" : "it is not in a label's folder";
    const fault = failure ?? (isUnlabelled ? lack : undefined);
    problems.push(...(fault ? [fault] : warnings).map((problem) => `${picked.path}: ${problem}`));
    if (fault || isUndecided) continue;
    for (const { text, labels = ofFolder } of documents) collection.add(text, labels, isTable);
  }
  const { documents } = collection;
  return {
    key,
    name: nameOf(files),
    files,
    choices,
    folder,
    hasSubfolders: !isUndecided && hasSubfolders(paths, choices),
    documents,
    labels: [...new Set(documents.flatMap(({ labels }) => labels))],
    problems,
  };
}
