import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { shareRight, type ShareRight } from "pandect";
import { messageOf, sentence } from "../../ui/format.js";
import type { OpenModel, Surroundings } from "../models/open-model.js";
import type { Lesson } from "../teaching/lesson.js";
import { areSame, filed } from "../workspace/verdicts.js";
import { verdictsOf, type Row } from "./rows.js";

export const checkedAtOnce = 30;

const shuffled = <Item>(items: Item[]) =>
  items
    .map((item) => ({ item, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);

/** Estimates how many of the unreviewed documents are right, from the verdicts on some that were drawn at random. */
export class SpotCheck {
  readonly #rows: ReadonlySignal<Row[]>;
  readonly #lesson: Lesson;
  readonly #needs: Surroundings & { model: OpenModel };

  /** One row for each content that has an answer and could be judged. */
  readonly #answered = computed(() => {
    const rows = this.#rows.value.filter(({ answer, outcome }) => answer?.prediction && outcome !== "unreadable");
    return new Map(rows.toReversed().map((row) => [row.document.content, row]));
  });

  /** Those that no verdict has touched, and that have not been drawn. */
  readonly unchecked = computed(() => {
    const drawn = new Set(this.#lesson.syllabus.check.value?.sample);
    return [...this.#answered.value].flatMap(([content, { review }]) => (review || drawn.has(content) ? [] : content));
  });

  readonly standing = computed(() => {
    const sample = this.#lesson.syllabus.check.value?.sample.map((content) => this.#answered.value.get(content));
    if (!sample?.every((row) => row !== undefined)) return undefined;
    const isRight = ({ review, answer }: Row) =>
      review && answer && areSame(filed(review.latest), filed(verdictsOf(answer)));
    const left = sample.filter(({ review }) => !review?.isConfirmed);
    return { left, checked: sample.length, right: sample.filter(isRight).length };
  });

  /** Only once every drawn document has its verdict: stopping after a good run would flatter it. */
  readonly share = signal<ShareRight>();

  constructor(rows: ReadonlySignal<Row[]>, lesson: Lesson, needs: Surroundings & { model: OpenModel }) {
    this.#rows = rows;
    this.#lesson = lesson;
    this.#needs = needs;
    const counts = computed(() => {
      const standing = this.standing.value;
      const unchecked = standing?.left.length === 0 ? this.unchecked.value.length : 0;
      return standing && unchecked > 0 ? [standing.right, standing.checked, unchecked].join() : "";
    });
    effect(() => {
      const asked = counts.value;
      this.share.value = undefined;
      const [right = 0, checked = 0, unchecked = 0] = asked.split(",").map(Number);
      if (!asked) return;
      shareRight({ right, checked, unchecked }).then(
        (share) => {
          if (asked === counts.peek()) this.share.value = share;
        },
        (error: unknown) => {
          needs.notices.announce("The estimate could not be worked out", sentence(messageOf(error)));
        },
      );
    });
  }

  /** Draws more, unless some still wait. Returns the rows to go through. */
  draw(): Row[] {
    const { syllabus } = this.#lesson;
    const scheme = this.#needs.model.scheme.value;
    if (scheme && !this.standing.value?.left.length) {
      const sample = [
        ...(syllabus.check.value?.sample ?? []),
        ...shuffled(this.unchecked.value).slice(0, checkedAtOnce),
      ];
      const value = { scheme, sample, basis: syllabus.basisWithout(sample) };
      this.#needs.workspace.ledger.commit([{ kind: "check", id: scheme, value }]);
    }
    return this.standing.value?.left ?? [];
  }

  /** Its verdicts then teach. */
  end(): void {
    const check = this.#lesson.syllabus.check.value;
    if (check) this.#needs.workspace.ledger.commit([{ kind: "check", id: check.scheme }]);
  }
}
