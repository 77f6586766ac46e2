import { computed, signal } from "@preact/signals";
import type { Questions } from "../browser/questions.js";
import type { Route } from "../browser/route.js";
import { identifyPasted } from "../files/identity.js";
import type { NextOptions } from "../files/options.js";
import type { SearchedPile } from "../finding/searched-pile.js";
import type { Answer, Answering } from "../models/answering.js";
import type { OpenModel, Surroundings } from "../models/open-model.js";
import type { Taxonomy } from "../models/taxonomy.js";
import type { Ocr } from "../offline/ocr.js";
import { Lesson } from "../teaching/lesson.js";
import type { Direction } from "../workspace/history.js";
import type { Registered } from "../workspace/register.js";
import { areSame } from "../workspace/verdicts.js";
import { Answers } from "./answers.js";
import { foldersOfAnswer, type Folder } from "./folders.js";
import { Intake } from "./intake.js";
import { Leaving } from "./leaving.js";
import { Listing, unfiltered } from "./listing.js";
import { isCurrent, rowOf, type Row } from "./rows.js";
import { Scanning } from "./scanning.js";
import { Selection } from "./selection.js";
import { SpotCheck } from "./spot-check.js";
import { Tour } from "./tour.js";

interface Needs extends Surroundings {
  model: OpenModel;
  answering: Answering;
  taxonomy: Taxonomy;
  route: Route;
  ocr: Ocr;
  pile: SearchedPile;
  questions: Questions;
  /** Resolves once earlier work is in the workspace. */
  loaded: Promise<void>;
}

/** The workspace's documents under the chosen scheme: reading them, classifying them, and going through them. */
export class Filing {
  /** What is left of the work then waits. */
  readonly isCancelled = signal(false);
  readonly intake: Intake;
  readonly scanning: Scanning;
  readonly lesson: Lesson;
  readonly listing: Listing;
  readonly selection: Selection;
  readonly tour: Tour;
  readonly spotCheck: SpotCheck;
  readonly leaving: Leaving;
  /** The page of the table of clauses, which outlasts a look at a document. */
  readonly clausePage = signal(0);
  /** What the last undo or redo did, until the next deed. */
  readonly lastTravel = signal<{ message: string; next: unknown }>();
  readonly #answers: Answers;
  readonly #needs: Needs;

  readonly #register = computed(() => this.#needs.workspace.register(this.#needs.model.scheme.value));
  /** A change to one review then remakes one row, and not a list of thousands. */
  #lastRows: { register: Registered[]; rows: Row[] } = { register: [], rows: [] };
  readonly rows = computed(() => {
    const { workspace, model } = this.#needs;
    const [texts, reviews] = [workspace.documents.texts(), workspace.reviews.under(model.scheme.value)];
    const register = this.#register.value;
    const earlier = register === this.#lastRows.register ? this.#lastRows.rows : [];
    const rows = register.map((registered, at) => {
      const { id, content } = registered.document;
      const [text, row] = [texts.get(content), earlier[at]];
      const answer = text === undefined ? undefined : this.#answerIn(this.lesson.sort.value?.answers, content, text);
      const isBeingRead = this.intake.isWaiting(id) || this.scanning.awaits(id);
      const facts = { review: reviews.get(content), text, answer, isBeingRead };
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

  /** The unreviewed documents that the last verdicts moved, by id, each with the folders that it was in. */
  readonly moved = computed(() => {
    const before = this.lesson.sort.value?.before;
    if (!before) return undefined;
    const moved = new Map<string, Folder[]>();
    for (const { document, review, text, folders } of this.rows.value) {
      const earlier = review || text === undefined ? undefined : this.#answerIn(before, document.content, text);
      const from = earlier && foldersOfAnswer(earlier);
      if (from && !areSame(from, folders)) moved.set(document.id, from);
    }
    return moved;
  });

  constructor(needs: Needs) {
    const { workspace, offline, model, taxonomy, route, loaded, ended } = (this.#needs = needs);
    const shared = { ...needs, documents: workspace.documents, isCancelled: this.isCancelled };
    this.intake = new Intake({ ...shared, ready: Promise.all([loaded, offline.codeAtHand]) });
    this.scanning = new Scanning(this.intake, needs.ocr, this.isCancelled);
    this.#answers = new Answers(shared);
    this.lesson = new Lesson(needs, this.intake.isReading);
    this.listing = new Listing(this.rows, this.moved, taxonomy, needs.pile);
    this.selection = new Selection(this.listing, workspace.reviews, taxonomy);
    this.tour = new Tour(this.#register, this.rows, this.listing, route);
    this.spotCheck = new SpotCheck(this.rows, this.lesson, needs);
    this.leaving = new Leaving(this.intake, needs);

    // A topic means nothing under another scheme, and no filter is meant for the next list.
    model.scheme.subscribe(() => {
      this.listing.filter.value = { ...this.listing.filter.value, topic: undefined, folder: undefined };
    });
    computed(() => workspace.documents.listed().size === 0).subscribe((isEmpty) => {
      if (!isEmpty) return;
      this.listing.filter.value = unfiltered;
      this.intake.repeated.value = 0;
    });
    ended.addEventListener("abort", () => (this.isCancelled.value = true));
  }

  async reviewPasted(text: string): Promise<void> {
    const hasStayed = this.#needs.route.watchStay();
    const found = await identifyPasted(text);
    this.#needs.workspace.documents.add([{ found }]);
    if (hasStayed()) this.tour.start(found.id);
  }

  /** Starts a tour on which the learner chooses each next document. */
  async reviewMostUseful(): Promise<void> {
    this.spotCheck.end();
    await this.tour.follow(async (seen) => {
      const proposed = await this.lesson.learner().then(
        (learner) => learner?.propose(seen.size + 1),
        () => undefined,
      );
      const open = this.rows.value.filter(({ status, text }) => status === "open" && text !== undefined);
      const content = proposed?.find((key) => !seen.has(key));
      return open.find(({ document }) => (proposed ? document.content === content : !seen.has(document.content)));
    });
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
    else if (route.screen.value !== "categories") route.go("documents");
  }

  /** A model's own answer stands in for one that the learner has not given. */
  #answerIn(taught: ReadonlyMap<string, Answer> | undefined, content: string, text: string): Answer | undefined {
    return taught?.get(content) ?? this.#answers.of(content, text);
  }
}
