import { computed, signal } from "@preact/signals";
import { count, messageOf, sentence } from "../../ui/format.js";
import type { Route } from "../browser/route.js";
import { saveFile } from "../browser/save.js";
import { identifyPasted } from "../files/identity.js";
import type { NextOptions } from "../files/options.js";
import type { Answering } from "../models/answering.js";
import type { OpenModel, Surroundings } from "../models/open-model.js";
import type { Taxonomy } from "../models/taxonomy.js";
import type { Direction } from "../workspace/history.js";
import type { Registered } from "../workspace/register.js";
import { Answers } from "./answers.js";
import { corpusFile, csvFile, sheetOf, type Naming } from "./exports.js";
import { Intake } from "./intake.js";
import { Listing, unfiltered } from "./listing.js";
import { isCurrent, rowOf, type Row } from "./rows.js";
import { Tour } from "./tour.js";

interface Needs extends Surroundings {
  model: OpenModel;
  answering: Answering;
  taxonomy: Taxonomy;
  route: Route;
  /** Resolves once earlier work is in the workspace. */
  loaded: Promise<void>;
}

/** The workspace's documents under the chosen scheme: reading them, classifying them, and going through them. */
export class Filing {
  /** What is left of the work then waits. */
  readonly isCancelled = signal(false);
  readonly intake: Intake;
  readonly listing: Listing;
  readonly tour: Tour;
  /** What the last undo or redo did, until the next deed. */
  readonly lastTravel = signal<{ message: string; next: unknown }>();
  readonly #answers: Answers;
  readonly #needs: Needs;

  readonly #register = computed(() => this.#needs.workspace.register(this.#needs.model.scheme.value));
  /** One verdict then remakes one row, and not a list of thousands. */
  #lastRows: { register: Registered[]; rows: Row[] } = { register: [], rows: [] };
  readonly rows = computed(() => {
    const { workspace, model } = this.#needs;
    const [texts, reviews] = [workspace.documents.texts(), workspace.reviews.under(model.scheme.value)];
    const register = this.#register.value;
    const earlier = register === this.#lastRows.register ? this.#lastRows.rows : [];
    const rows = register.map((registered, at) => {
      const { id, content } = registered.document;
      const [text, row] = [texts.get(content), earlier[at]];
      const answer = text === undefined ? undefined : this.#answers.of(content, text);
      const facts = { review: reviews.get(content), text, answer, isBeingRead: this.intake.isWaiting(id) };
      return row && isCurrent(row, facts) ? row : rowOf(registered, facts);
    });
    this.#lastRows = { register, rows };
    return rows;
  });
  readonly counts = computed(() => {
    const counts = { open: 0, reviewed: 0, failed: 0, missing: 0, waiting: 0 };
    for (const { status } of this.rows.value) counts[status]++;
    return counts;
  });

  constructor(needs: Needs) {
    const { workspace, offline, model, taxonomy, route, loaded, ended } = (this.#needs = needs);
    const shared = { ...needs, documents: workspace.documents, isCancelled: this.isCancelled };
    this.intake = new Intake({ ...shared, ready: Promise.all([loaded, offline.codeAtHand]) });
    this.#answers = new Answers(shared);
    this.listing = new Listing(this.rows, taxonomy);
    this.tour = new Tour(this.#register, this.rows, this.listing, route);

    // A topic means nothing under another scheme, and no filter is meant for the next list.
    model.scheme.subscribe(() => (this.listing.filter.value = { ...this.listing.filter.value, topic: undefined }));
    computed(() => workspace.documents.listed().size === 0).subscribe((isEmpty) => {
      if (!isEmpty) return;
      this.listing.filter.value = unfiltered;
      this.intake.repeated.value = 0;
    });
    ended.addEventListener("abort", () => (this.isCancelled.value = true));
  }

  async reviewPasted(text: string): Promise<void> {
    const found = await identifyPasted(text);
    this.#needs.workspace.documents.add(found);
    this.tour.start(found.id);
  }

  canRetry({ document, answer, status }: Row): boolean {
    return status === "failed" && (Boolean(answer?.failure) || this.intake.canRetry(document.id));
  }

  retryFailures(options: NextOptions): void {
    this.isCancelled.value = false;
    this.intake.retryFailures(options);
    this.#answers.retryFailures();
  }

  /** Undoes or redoes one deed, and shows the document that it was about. */
  travel(direction: Direction): void {
    const { workspace, model, route, notices } = this.#needs;
    const deed = workspace.history.next(direction, model.scheme.value);
    if (!deed) return;
    const { title, document } = deed;
    if (workspace.history.travel(direction, model.scheme.value)) {
      const message = `${direction === "undo" ? "Undone" : "Redone"}: ${title}.`;
      this.lastTravel.value = { message, next: workspace.history.next("undo", model.scheme.value) };
    } else {
      notices.announce(`Pandect did not ${direction} ${title}`, "That has been changed since, in this tab or another.");
    }
    if (document) this.tour.show(document);
    else route.go("documents");
  }

  async exportSheet(rows: Row[], named: Naming = this.#needs.taxonomy.placed): Promise<void> {
    const sheet = sheetOf(rows, named);
    try {
      await this.#needs.offline.codeAtHand;
      saveFile("pandect-topics.csv", await csvFile(sheet));
    } catch (error) {
      this.#needs.notices.announce("Nothing was exported", sentence(messageOf(error)));
    }
  }

  exportCorpus(rows: Row[]): void {
    saveFile("pandect-topics.jsonl", corpusFile(rows, this.#needs.taxonomy.placed));
    const textless = rows.filter(({ review, text }) => review && text === undefined).length;
    if (textless === 0) return;
    const remedy = "Add their files again and export once more, if you mean to train on them.";
    const title = "Some exported rows have labels but no text";
    this.#needs.notices.announce(title, `Rows without text: ${count(textless)}. ${remedy}`);
  }
}
