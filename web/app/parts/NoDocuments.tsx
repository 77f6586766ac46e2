import type { ComponentChildren } from "preact";
import { AddButtons } from "./AddButtons.js";

export function NoDocuments({ children }: { children?: ComponentChildren }) {
  return (
    <section class="drop-hint large">
      <h2>Drop files or a folder here</h2>
      <p>PDFs and scans, Word files, sheets, slides, mail, web pages, text and zips of them, or a saved workspace.</p>
      <AddButtons kind="primary" />
      {children}
    </section>
  );
}
