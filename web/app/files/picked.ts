import type { Part, ReadOptions } from "pandect/read";

/** A file that the user chose or dropped, with its path from the chosen folder. */
export interface Picked {
  file: File;
  path: string;
  /** The path of the message, archive or other file that it lay in. */
  parent?: string;
  /** For an example inside another file: the path whose folders give its labels. */
  filedAs?: string;
  /** Why it could not even be opened. `file` is then an empty stand-in. */
  fault?: string;
  /** What was chosen for this file, and for no later one. */
  options?: Omit<ReadOptions, "signal"> & Partial<Pick<Part, "allowance">>;
}

/** What systems and editors leave in folders: hidden files, Word's lock files, thumbnails. */
const isClutter = (name: string) => /^(\.|~\$)|^(thumbs\.db|desktop\.ini|__MACOSX)$/i.test(name);
/** ".draft.pdf" is hidden, but someone wrote it. */
const isKeptFile = (name: string) => !isClutter(name) || /^\.(?![_~]).*\./.test(name);

const byPath = new Intl.Collator(undefined, { numeric: true });
const inOrder = (picked: Picked[]) => picked.sort((a, b) => byPath.compare(a.path, b.path));

export function chosenFiles(files: Iterable<File>): Picked[] {
  const picked = [...files].map((file) => ({ file, path: file.webkitRelativePath || file.name }));
  if (!picked.some(({ file }) => file.webkitRelativePath)) return picked;
  return inOrder(
    picked.filter(({ file, path }) => isKeptFile(file.name) && !path.split("/").slice(1, -1).some(isClutter)),
  );
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // Chromium gives a hundred at a time.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (more.length === 0) return children.filter(({ name, isFile }) => (isFile ? isKeptFile(name) : !isClutter(name)));
    children.push(...more);
  }
}

const pathOf = (entry: FileSystemEntry) => entry.fullPath.slice(1);

/** The files under a folder, and the folders that cannot be listed. */
async function leavesUnder(entry: FileSystemEntry): Promise<FileSystemEntry[]> {
  if (entry.isFile) return [entry];
  try {
    const children = await childrenOf(entry as FileSystemDirectoryEntry);
    return (await Promise.all(children.map(leavesUnder))).flat();
  } catch {
    return [entry];
  }
}

async function open(leaf: FileSystemEntry): Promise<Picked> {
  const path = pathOf(leaf);
  const fault = "the browser could not open this; check that you may read it, and add it again";
  const unopened = () => ({ file: new File([], leaf.name, { lastModified: 0 }), path, fault });
  if (!leaf.isFile) return unopened();
  const file = new Promise<File>((leaf as FileSystemFileEntry).file.bind(leaf));
  return file.then((opened) => ({ file: opened, path }), unopened);
}

/** Chromium opens all the files asked for at once in a single task, during which the page cannot answer. */
const filesOpenedTogether = 10;

async function filesUnder(folder: FileSystemEntry): Promise<Picked[]> {
  const picked: Picked[] = [];
  const leaves = await leavesUnder(folder);
  while (leaves.length > 0) picked.push(...(await Promise.all(leaves.splice(-filesOpenedTogether).map(open))));
  return inOrder(picked);
}

/** Call this during the drop event: the browser takes the items back afterwards. */
export async function droppedFiles(transfer: DataTransfer): Promise<Picked[]> {
  const found = [...transfer.items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? chosenFiles([file]) : [];
  });
  return (await Promise.all(found)).flat();
}
