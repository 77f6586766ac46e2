import type { ComponentChildren, Ref } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  /** For moving the focus to the heading. */
  headingRef?: Ref<HTMLHeadingElement>;
  children: ComponentChildren;
  foot?: ComponentChildren;
}

export function Panel({ title, headingRef, children, foot }: Props) {
  const id = useId();
  return (
    <section class="panel" aria-labelledby={id}>
      <div class="panel-head">
        <h2 id={id} ref={headingRef} tabIndex={-1}>
          {title}
        </h2>
      </div>
      <div class="panel-body">{children}</div>
      {foot && <div class="panel-foot">{foot}</div>}
    </section>
  );
}
