import { folderLabels, subjectFiles } from "pandect/read";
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

/** Hands each of Annif's files of labels to the document beside it. */
export async function withSubjectFiles(files: Picked[]): Promise<Picked[]> {
  const pairs = await subjectFiles(files.map(({ path }) => path));
  const fileAt = new Map(files.map(({ path, file }) => [path, file]));
  const subjectsOf = new Map(pairs.map(([document, subjects]) => [document, fileAt.get(subjects)]));
  const taken = new Set(pairs.map(([, subjects]) => subjects));
  return files
    .filter(({ path }) => !taken.has(path))
    .map((picked) => ({ ...picked, options: { ...picked.options, subjects: subjectsOf.get(picked.path) } }));
}
