import createReaders, { type Filing, type Readers, type Subject, type ZipFile } from "#wasm/readers";
import { Runtime } from "../runtime.js";
import { serve } from "../serve.js";
import type { ReadTopic } from "../types.js";
import { decode } from "./decode.js";
import { fileService } from "./file-service.js";
import { xmlEvents } from "./xml-events.js";

interface Entry {
  id: string;
  text: string;
  subjects: Subject[];
}

let runtime: Runtime<Readers> | undefined;

/** It calls the command line's own C++, so `start` comes first. */
const service = {
  hasStarted: () => runtime !== undefined,

  async start(wasm: Uint8Array): Promise<void> {
    runtime = await Runtime.start(createReaders, wasm, (cause) => `the text reader crashed (${cause})`);
  },

  ...fileService(started),

  subjectFiles(paths: string[]): [document: string, subjects: string][] {
    return started().call((module) => module.subjectFiles(paths.map((path) => path.toWellFormed())));
  },

  readSubjects(bytes: Uint8Array, encoding?: string): string[] {
    return started().call((module) => module.subjects(decode(bytes, encoding)));
  },

  folderLabels(paths: string[], subfolders: boolean): string[][] {
    return started().call((module) => paths.map((path) => module.folderLabels(path.toWellFormed(), subfolders)));
  },

  readTopics(bytes: Uint8Array, name: string, encoding?: string): ReadTopic[] {
    started().withCopy(bytes.subarray(0, 1024), (module, opening) => {
      module.requirePlainText(name.toWellFormed(), opening);
    });
    const text = decode(bytes, encoding);
    const utf8 = new TextEncoder().encode(text);
    return started().withCopy(utf8, (module, buffer) =>
      module.readTopics(buffer, name.toWellFormed(), () => xmlEvents(text)),
    );
  },

  sortedPaths(documents: Filing[]): string[][] {
    return started().call((module) =>
      module.sortedPaths(documents.map((own) => ({ ...own, path: own.path.toWellFormed() }))),
    );
  },

  crc32: (bytes: Uint8Array, earlier: number) =>
    started().withCopy(bytes, (module, buffer) => module.crc32(buffer, earlier)),

  zipHeaders: (files: ZipFile[]) => started().call((module) => module.zipHeaders(files)),

  workbook(table: string[][]): Uint8Array<ArrayBuffer> {
    return started().call((module) => module.workbook(table.map((cells) => cells.map((cell) => cell.toWellFormed()))));
  },

  annifLines(entries: Entry[]): string[] {
    return started().call((module) => entries.map(({ id, text, subjects }) => module.annifLine(id, text, subjects)));
  },

  dublinCoreParts(entries: Entry[]): string[] {
    return started().call((module) => {
      const [opening, ending] = module.dublinCoreFrame();
      return [opening, ...entries.map(({ id, subjects }) => module.dublinCoreDescription(id, "", subjects)), ending];
    });
  },

  csvRows(table: string[][], separator: string): string[] {
    const wellFormed = (cell: string) => cell.toWellFormed();
    return started().call((module) => table.map((cells) => module.csvRow(cells.map(wellFormed), separator)));
  },
};

function started(): Runtime<Readers> {
  if (!runtime) throw new Error("the text reader has not started");
  return runtime;
}

export type TextService = typeof service;
serve(service);
