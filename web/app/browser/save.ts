export function saveFile(name: string, contents: Blob): void {
  const url = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  // The browser may still be asking where to save.
  setTimeout(() => {
    URL.revokeObjectURL(url);
  }, 60_000);
}
