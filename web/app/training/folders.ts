import type { Picked } from "../files/picked.js";

/**
 * Each file's label: the name of the folder that it lies in, however deep. One folder that holds all the others is
 * not a label. Deeper folders are not labels either, since in a firm's files they are often named after clients.
 */
export function labelsByFolder(files: Picked[]): (string | undefined)[] {
  const folders = files.map(({ path }) => path.split("/").slice(0, -1));
  const hasOneRoot = new Set(folders.map(([root]) => root)).size === 1 && folders.some(({ length }) => length > 1);
  // macOS decomposes the accents in names, and would make two labels of one.
  return folders.map((names) => names[hasOneRoot ? 1 : 0]?.normalize("NFC").trim());
}
