import { counted } from "../../ui/format.js";
import type { Picked } from "../files/picked.js";
import type { Read } from "../files/read.js";
import type { Found } from "../workspace/documents.js";
import { hasSubfolders, labelsByFolder, loneFolder, type FolderChoices, type LoneFolder } from "./folders.js";

export interface ExampleFile extends Read {
  picked: Picked;
  /** One for each of `documents`. */
  found: Found[];
}

export interface Example {
  found: Found;
  /** None for a table's row that has none. */
  labels: string[];
  /** Its own, or the table that it is a row of. */
  file: File;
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
  documents: Example[];
  /** Their distinct labels. */
  labels: string[];
  /** Files left out, and warnings. */
  problems: string[];
}

export const awaitsAnswer = ({ folder, choices }: ExampleSet) => Boolean(folder) && !choices.kind;

/** A file that lies in two labels' folders is one document with both labels. */
export const byContent = (examples: Example[]) => Map.groupBy(examples, ({ found }) => found.content);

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
  const paths = byFolder.map(({ picked }) => picked.filedAs ?? picked.path);
  const folder = loneFolder(paths);
  const isUndecided = folder && !choices.kind;
  const folderLabels = paths.length === 0 || isUndecided ? [] : await labelsByFolder(paths, choices);
  const labelsOf = new Map(byFolder.map((file, at) => [file, folderLabels[at] ?? []]));

  const problems: string[] = [];
  const documents = files.flatMap((file): Example[] => {
    const { picked, isTable, warnings, error } = file;
    const ofFolder = labelsOf.get(file) ?? [];
    const isUnlabelled = !isUndecided && !hasOwnLabels(file) && ofFolder.length === 0;
    const lack = isTable ? "it has no column of labels" : "it is not in a label's folder";
    const fault = error ?? (isUnlabelled ? lack : undefined);
    problems.push(...(fault ? [fault] : warnings).map((problem) => `${picked.path}: ${problem}`));
    if (fault || isUndecided) return [];
    return file.found.map((found, at) => ({
      found,
      labels: file.documents[at]?.labels ?? ofFolder,
      file: picked.file,
    }));
  });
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
