import { signal } from "@preact/signals";

/** Failures and news that belong to no one screen. They stay until dismissed. */
export class Notices {
  readonly shown = signal<{ title: string; cause: string }[]>([]);

  dismiss(title: string): void {
    this.shown.value = this.shown.peek().filter((notice) => notice.title !== title);
  }

  announce(title: string, cause: string): void {
    this.dismiss(title);
    this.shown.value = [...this.shown.peek(), { title, cause }];
  }
}
