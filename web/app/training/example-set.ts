import type { TrainingDocument } from "pandect";
import type { Picked } from "../files/picked.js";
import type { Found } from "../files/read.js";
import { counted } from "../format.js";
import { hasSubfolders, labelsByFolder, loneFolder, type FolderChoices, type LoneFolder } from "./folders.js";

export interface ExampleFile {
  picked: Picked;
  found: Found[];
  warnings: string[];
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

  add({ text, fingerprint, table }: Found, labels: string[]): void {
    const copy = table ? undefined : this.#files.get(fingerprint);
    if (copy) {
      copy.labels = [...new Set([...copy.labels, ...labels])];
    } else {
      const document = { text, labels };
      this.documents.push(document);
      if (!table) this.#files.set(fingerprint, document);
    }
  }
}

function nameOf(files: ExampleFile[]): string {
  const roots = [...new Set(files.map(({ picked }) => picked.path.split("/")[0]))];
  return roots.length > 3 ? counted(files.length, "file") : roots.join(", ");
}

const hasOwnLabels = ({ found }: ExampleFile) => found.some(({ labels }) => labels);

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
    const { picked, found, warnings, failure } = file;
    const ofFolder = labelsOf.get(file) ?? [];
    const isUnlabelled = !isUndecided && !hasOwnLabels(file) && ofFolder.length === 0;
    const lack = found[0]?.table ? "it has no column of labels" : "it is not in a label's folder";
    const fault = failure ?? (isUnlabelled ? lack : undefined);
    problems.push(...(fault ? [fault] : warnings).map((problem) => `${picked.path}: ${problem}`));
    if (!fault && !isUndecided) for (const document of found) collection.add(document, document.labels ?? ofFolder);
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
