import { signal } from "@preact/signals";
import { writeAnnif, writeDublinCore, writeSortedZip, writeXlsx, type SortedFile } from "pandect/read";
import { count, counted, messageOf, sentence } from "../../ui/format.js";
import type { Questions } from "../browser/questions.js";
import { saveFile } from "../browser/save.js";
import type { Surroundings } from "../models/open-model.js";
import type { Taxonomy } from "../models/taxonomy.js";
import { catalogueRecords, corpusFile, csvFile, lineOfTable, sheetOf, type Naming } from "./exports.js";
import type { Intake } from "./intake.js";
import type { Row } from "./rows.js";

interface Needs extends Surroundings {
  taxonomy: Taxonomy;
  questions: Questions;
}

/** What the user takes away: sheets, a corpus, a catalogue's records, and the files themselves in their folders. */
export class Leaving {
  readonly packing = signal<{ done: number; total: number; cancellation: AbortController }>();
  readonly #intake: Intake;
  readonly #needs: Needs;

  constructor(intake: Intake, needs: Needs) {
    this.#intake = intake;
    this.#needs = needs;
    needs.ended.addEventListener("abort", () => this.packing.value?.cancellation.abort());
  }

  saveSheet(rows: Row[], format: "csv" | "xlsx", named: Naming = this.#needs.taxonomy.placed): Promise<void> {
    return this.saveTable("pandect-topics", sheetOf(rows, named), format);
  }

  async saveTable(name: string, sheet: string[][], format: "csv" | "xlsx"): Promise<void> {
    await this.#save(`${name}.${format}`, () => (format === "csv" ? csvFile : writeXlsx)(sheet));
  }

  async saveDublinCore(rows: Row[]): Promise<void> {
    const records = catalogueRecords(rows, this.#needs.taxonomy.placed);
    const isSaved = await this.#save("pandect-topics.rdf", () => writeDublinCore(records));
    if (isSaved) this.#tellOfGaps({ "Documents without an answer": rows.length - records.length });
  }

  async saveAnnif(rows: Row[]): Promise<void> {
    const { taxonomy } = this.#needs;
    const records = catalogueRecords(rows, taxonomy.placed).filter(({ text }) => text !== undefined);
    const isSaved = await this.#save("pandect-topics.tsv", () => {
      if (![...taxonomy.topics.value.values()].some(({ uri }) => uri))
        throw new Error(
          "Annif's TSV needs URIs, and this scheme's topics have none. Dublin Core needs only their names",
        );
      if (records.length === 0)
        throw new Error("Annif's TSV holds the texts, and none is in the page. Add the files again");
      return writeAnnif(records);
    });
    if (!isSaved) return;
    this.#tellOfGaps({
      "Documents without a text or an answer": rows.length - records.length,
      "Topics without a URI": records.flatMap(({ labels }) => labels).filter(({ uri }) => !uri).length,
    });
  }

  saveCorpus(rows: Row[]): void {
    saveFile("pandect-topics.jsonl", corpusFile(rows, this.#needs.taxonomy.placed));
    const textless = rows.filter(({ review, text }) => review && text === undefined).length;
    if (textless === 0) return;
    const remedy = "Add their files again and export once more, if you mean to train on them.";
    const title = "Some exported rows have labels but no text";
    this.#needs.notices.announce(title, `Rows without text: ${count(textless)}. ${remedy}`);
  }

  async saveFolders(all: Row[]): Promise<void> {
    const { workspace, taxonomy, notices, offline } = this.#needs;
    const rows = all.filter(({ document }) => workspace.documents.listed().has(document.id));
    // A table's rows have only its text column, so the table itself goes in too.
    const tables = [...new Set(rows.flatMap(({ document }) => document.table || []))];
    const documents = [
      ...rows.map(this.#sortedFile),
      ...tables.map((path): SortedFile => ({ path, outcome: "unsure", file: this.#intake.tableAt(path) })),
    ];
    const absent = documents.filter(({ file }) => !file).length;
    if (this.packing.value || !(await this.#mayLack(absent, documents.length))) return;

    const cancellation = new AbortController();
    const { signal } = cancellation;
    const onProgress = ({ loaded = 0, total = 1 }) => (this.packing.value = { done: loaded, total, cancellation });
    const sheet = [...sheetOf(rows, taxonomy.placed), ...tables.map(lineOfTable)];
    const index = (places: string[][]) =>
      sheet.map(([id = "", ...cells], row) => [
        id,
        row === 0 ? "place" : (places[row - 1]?.join(" | ") ?? ""),
        ...cells,
      ]);
    onProgress({});
    try {
      await offline.codeAtHand;
      const { zip, lost } = await writeSortedZip(documents, { index, onProgress, signal });
      saveFile("pandect-sorted.zip", zip);
      const changed = lost.flatMap((at) => (documents[at]?.file ? documents[at].path : []));
      if (changed.length > 0) {
        const cause = `They have been moved or changed since you added them, the first being ${changed[0] ?? ""}. Add them again.`;
        notices.announce(`The zip lacks ${counted(changed.length, "file")}`, cause);
      }
    } catch (error) {
      if (!signal.aborted) notices.announce("The zip could not be made", sentence(messageOf(error)));
    }
    this.packing.value = undefined;
  }

  /** Returns whether it could. */
  async #save(name: string, write: () => Promise<Blob>): Promise<boolean> {
    try {
      await this.#needs.offline.codeAtHand;
      saveFile(name, await write());
      return true;
    } catch (error) {
      this.#needs.notices.announce("Nothing was exported", sentence(messageOf(error)));
      return false;
    }
  }

  #tellOfGaps(counts: Record<string, number>): void {
    const gaps = Object.entries(counts).flatMap(([what, many]) => (many > 0 ? `${what}: ${count(many)}.` : []));
    if (gaps.length > 0) this.#needs.notices.announce("Some things were left out of the export", gaps.join(" "));
  }

  /** A row of a table, or a pasted text, becomes a text file. */
  readonly #sortedFile = ({ document, text, outcome = "unsure", topics }: Row): SortedFile => {
    const about = { outcome, labels: topics.map(this.#needs.taxonomy.placed) };
    if (document.file) return { ...about, path: document.name, file: this.#intake.fileOf(document.id) };
    const path = `${document.name.replace(/[/\\]/g, "_")}.txt`;
    return { ...about, path, file: text === undefined ? undefined : new Blob([text]) };
  };

  async #mayLack(absent: number, all: number): Promise<boolean> {
    const remedy =
      "Only the tab that you gave the files to has them, until it is closed or reloaded. Add the same folder here, and each file takes its place with your review.";
    if (absent === all) this.#needs.notices.announce("The files are not in the page", remedy);
    if (absent === 0 || absent === all) return absent < all;
    const title = `Download without ${counted(absent, "file")}?`;
    return this.#needs.questions.ask({ title, stakes: remedy, yes: "Download the others", no: "Not yet" });
  }
}
