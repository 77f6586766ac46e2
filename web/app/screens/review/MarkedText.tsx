import type { ComponentChild } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { blocksOf, type Block, type Mark } from "./marks.js";

function piecesOf(text: string, { start, end }: Block, marks: Mark[], current: Mark | undefined): ComponentChild[] {
  const pieces: ComponentChild[] = [];
  let at = start;
  for (const mark of marks.filter((mark) => mark.start < end && mark.end > start)) {
    const from = Math.max(mark.start, start);
    pieces.push(text.slice(at, from));
    at = Math.min(mark.end, end);
    pieces.push(
      <mark class={mark.tone} aria-current={mark === current || undefined}>
        {text.slice(from, at)}
      </mark>,
    );
  }
  return [...pieces, text.slice(at, end)];
}

/** A whole document with its marks, scrolled to the current one. */
export function MarkedText({ text, marks, current }: { text: string; marks: Mark[]; current?: Mark }) {
  const frame = useRef<HTMLDivElement>(null);
  const blocks = useMemo(() => blocksOf(text), [text]);
  const content = useMemo(
    () => blocks.map((block) => <p key={block.start}>{piecesOf(text, block, marks, current)}</p>),
    [blocks, marks, current],
  );

  useLayoutEffect(() => {
    frame.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [current]);

  return (
    <div ref={frame} class="text" role="region" aria-label="The document's text" tabIndex={0} translate={false}>
      {content}
    </div>
  );
}
