import { signal } from "@preact/signals";

interface Question {
  title: string;
  /** What would be lost or changed. */
  stakes: string;
  yes: string;
  no: string;
}

export type OpenQuestion = Question & { answer: (yes: boolean) => void };

/** Asks before something that cannot be undone. */
export class Questions {
  readonly open = signal<OpenQuestion>();

  ask(question: Question): Promise<boolean> {
    this.open.peek()?.answer(false);
    return new Promise((resolve) => {
      const answer = (yes: boolean) => {
        this.open.value = undefined;
        resolve(yes);
      };
      this.open.value = { ...question, answer };
    });
  }
}
