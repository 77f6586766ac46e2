import { signal } from "@preact/signals";

interface Notice {
  title: string;
  cause: string;
}

/** Failures that belong to no one view. They stay until dismissed. */
export const notices = signal<Notice[]>([]);

export function dismiss(title: string): void {
  notices.value = notices.value.filter((notice) => notice.title !== title);
}

export function announce(title: string, cause: string): void {
  dismiss(title);
  notices.value = [...notices.value, { title, cause }];
}
