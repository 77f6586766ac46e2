import type { ComponentChildren } from "preact";

/** A view's title, and the controls that stand beside it. */
export function Lead({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="lead">
      <h1>{title}</h1>
      {children}
    </div>
  );
}
