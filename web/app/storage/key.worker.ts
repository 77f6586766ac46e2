// Safari before version 26 writes to the origin private file system only from a worker.
interface SyncAccess {
  write(bytes: Uint8Array): number;
  flush(): void;
  close(): void;
}

export interface KeyToWrite {
  folder: string;
  name: string;
  bytes: Uint8Array;
}

async function write({ folder, name, bytes }: KeyToWrite): Promise<boolean> {
  const keys = await (await navigator.storage.getDirectory()).getDirectoryHandle(folder, { create: true });
  const file = await keys.getFileHandle(name, { create: true });
  const access = await (file as unknown as { createSyncAccessHandle(): Promise<SyncAccess> }).createSyncAccessHandle();
  try {
    const isWhole = access.write(bytes) === bytes.length;
    access.flush();
    return isWhole;
  } finally {
    access.close();
  }
}

onmessage = ({ data }: MessageEvent<KeyToWrite>) => {
  void write(data)
    .catch(() => false)
    .then((isWritten) => {
      postMessage(isWritten);
      close();
    });
};
