import createReaders, { type FileKind, type Filing, type PageText, type Readers, type ZipFile } from "#wasm/readers";
import { Parser } from "htmlparser2";
import { settingsOf } from "../options.js";
import { Runtime } from "../runtime.js";
import { serve } from "../serve.js";
import type { ReadOptions, ReadResult, TopicSource } from "../types.js";
import { xmlEvents } from "./xml-events.js";

export type TableOptions = Omit<ReadOptions, "signal" | "subjects">;

let runtime: Runtime<Readers> | undefined;

/** It calls the command line's own C++, so `start` comes first. */
const service = {
  hasStarted: () => runtime !== undefined,

  async start(wasm: Uint8Array): Promise<void> {
    runtime = await Runtime.start(createReaders, wasm, (cause) => `the text reader crashed (${cause})`);
  },

  /** A refusal is not thrown, since that would cost a new worker for every picture in a folder. */
  kindOf(name: string, opening: Uint8Array): FileKind | Error {
    try {
      return started().withCopy(opening, (module, buffer) => module.kindOf(name.toWellFormed(), buffer));
    } catch (refusal) {
      return refusal as Error;
    }
  },

  readPlain: decode,

  readHtml(bytes: Uint8Array, encoding?: string): string {
    const html = decode(bytes, encoding);
    return started().call((module) => {
      const page = new module.PageText();
      try {
        feed(page, html);
        return page.text();
      } finally {
        page.delete();
      }
    });
  },

  isTable(opening: string, options: TableOptions): boolean {
    const utf8 = new TextEncoder().encode(opening);
    return started().withCopy(utf8, (module, buffer) => module.isTable(buffer, reading(options)));
  },

  readTable(bytes: Uint8Array, name: string, options: TableOptions): ReadResult {
    const utf8 = new TextEncoder().encode(decode(bytes, options.encoding));
    try {
      return started().withCopy(utf8, (module, buffer) =>
        module.readCorpus(buffer, name.toWellFormed(), reading(options)),
      );
    } catch (cause) {
      throw new Error(
        (cause as Error).message.replace(/with (textField|labelField|labelSeparator)$/, "in the reading options"),
        { cause },
      );
    }
  },

  subjectFiles(paths: string[]): [document: string, subjects: string][] {
    return started().call((module) => module.subjectFiles(paths.map((path) => path.toWellFormed())));
  },

  readSubjects(bytes: Uint8Array, encoding?: string): string[] {
    return started().call((module) => module.subjects(decode(bytes, encoding)));
  },

  folderLabels(paths: string[], subfolders: boolean): string[][] {
    return started().call((module) => paths.map((path) => module.folderLabels(path.toWellFormed(), subfolders)));
  },

  readTopics(bytes: Uint8Array, name: string, encoding?: string): Required<TopicSource>[] {
    const kind = service.kindOf(name, bytes.subarray(0, 1024));
    if (typeof kind !== "string") throw kind;
    if (kind === "pdf" || kind === "docx") throw new Error("this is a document; copy its list, and paste that");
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

  csvRows(table: string[][], separator: string): string[] {
    const wellFormed = (cell: string) => cell.toWellFormed();
    return started().call((module) => table.map((cells) => module.csvRow(cells.map(wellFormed), separator)));
  },
};

/** An empty field or separator leaves the default. */
function reading({ textField, labelField, labelSeparator }: TableOptions) {
  const given = Object.entries({ textField, labelField, labelSeparator }).filter(([, value]) => value);
  return settingsOf(Object.fromEntries(given));
}

function started(): Runtime<Readers> {
  if (!runtime) throw new Error("the text reader has not started");
  return runtime;
}

const byteOrderMarks = { "\xef\xbb\xbf": "UTF-8", "\xff\xfe": "UTF-16LE", "\xfe\xff": "UTF-16BE" };

function decode(bytes: Uint8Array, given = "UTF-8"): string {
  const opening = String.fromCharCode(...bytes.subarray(0, 3));
  const encoding = Object.entries(byteOrderMarks).find(([mark]) => opening.startsWith(mark))?.[1] ?? given;
  const decoder = new TextDecoder(encoding, { fatal: true });
  const advice = 'save it as UTF-8 ("CSV UTF-8" in Excel), or name its encoding in the reading options';
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch (cause) {
    throw new Error(`the text is not ${encoding}; ${advice}`, { cause });
  }
  // Zero bytes are valid UTF-8, but only UTF-16 and binary files have them.
  if (text.includes("\0")) throw new Error(`the text has a zero byte; remove it, or ${advice}`);
  return text;
}

/** The parser only reports what it meets: it builds no page, so nothing can be loaded or run. */
function feed(page: PageText, html: string): void {
  const events = {
    onopentagname: page.open.bind(page),
    onattribute(name: string, value: string) {
      page.attribute(name, value);
    },
    ontext: page.add.bind(page),
    onclosetag() {
      page.close();
    },
  };
  // EUR-Lex serves XHTML, where <td/> and <script/> are whole elements.
  new Parser(events, { recognizeSelfClosing: true }).end(html);
}

export type TextService = typeof service;
serve(service);
