import { folderLabels } from "pandect/read";
import type { Picked } from "../files/picked.js";

/** What the user has said of the folders in one addition. */
export interface FolderChoices {
  /** Whether a lone folder is one label's, or holds a folder for each label. */
  kind?: "label" | "labels";
  subfolders: boolean;
}

/** One folder with folders in it. They may be labels or clients, and nothing but the user can tell which. */
export interface LoneFolder {
  name: string;
  inner: string[];
}

export function loneFolder(paths: string[]): LoneFolder | undefined {
  const folders = paths.map((path) => path.split("/").slice(0, -1)).filter(({ length }) => length > 0);
  const [name, ...others] = new Set(folders.flatMap((names) => names.slice(0, 1)));
  const inner = [...new Set(folders.flatMap((names) => names.slice(1, 2)))];
  return name && others.length === 0 && inner.length > 0 ? { name, inner } : undefined;
}

/** The paths as they lie in the folder of labels. */
const amongLabels = (paths: string[], { kind }: FolderChoices) =>
  kind === "labels" ? paths.map((path) => path.slice(path.indexOf("/") + 1)) : paths;

export const hasSubfolders = (paths: string[], choices: FolderChoices) =>
  amongLabels(paths, choices).some((path) => path.split("/").length > 2);

export const labelsByFolder = (paths: string[], choices: FolderChoices) =>
  folderLabels(amongLabels(paths, choices), choices);

/** In Annif's folders, a ".tsv" or ".key" file gives the labels of the text beside it. One such pair may be chance. */
export function withSubjectFiles(files: Picked[]): Picked[] {
  const byPath = new Map(files.map((picked) => [picked.path, picked]));
  const beside = ({ path }: Picked) =>
    path.endsWith(".txt") ? ["tsv", "key"].flatMap((end) => byPath.get(path.replace(/txt$/, end)) ?? []) : [];
  const subjectFiles = new Set(files.flatMap(beside));
  if (subjectFiles.size < 2) return files;
  return files
    .filter((picked) => !subjectFiles.has(picked))
    .map((picked) => ({ ...picked, options: { ...picked.options, subjects: beside(picked)[0]?.file } }));
}
