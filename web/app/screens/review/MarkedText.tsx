import type { LabelledPassage, Topic } from "pandect";
import type { ComponentChild } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { passagesOn } from "../../filing/clauses.js";
import { useVisit } from "../../visit/context.js";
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

interface Margin {
  clauses: LabelledPassage[];
  /** Its likeliest passage is brought into view. */
  topic?: Topic;
  onChoose: (topic: Topic) => void;
}

function withMargin(block: Block, { clauses, topic, onChoose }: Margin, piecesIn: (part: Block) => ComponentChild[]) {
  const [best] = topic ? passagesOn(clauses, topic) : [];
  const pieces: ComponentChild[] = [];
  let at = block.start;
  for (const clause of clauses.filter(({ start, end }) => start < block.end && end > block.start)) {
    const [start, end] = [Math.max(clause.start, block.start), Math.min(clause.end, block.end)];
    pieces.push(
      piecesIn({ start: at, end: start }),
      <span key={start} class={clause === best ? "clause chosen" : "clause"}>
        {start === clause.start && <MarginNote labels={clause.labels} onChoose={onChoose} />}
        {piecesIn({ start, end })}
      </span>,
    );
    at = end;
  }
  return [...pieces, piecesIn({ start: at, end: block.end })];
}

function withPassage(block: Block, passage: Block | undefined, piecesIn: (part: Block) => ComponentChild[]) {
  if (!passage || passage.start >= block.end || passage.end <= block.start) return piecesIn(block);
  const [start, end] = [Math.max(passage.start, block.start), Math.min(passage.end, block.end)];
  return [
    piecesIn({ start: block.start, end: start }),
    <span key={start} class="best-passage">
      {piecesIn({ start, end })}
    </span>,
    piecesIn({ start: end, end: block.end }),
  ];
}

function MarginNote({ labels, onChoose }: { labels: Topic[] } & Pick<Margin, "onChoose">) {
  const { taxonomy } = useVisit();
  return (
    <span class="margin-note" role="note">
      {labels.map((label) => (
        <Button key={label.id} kind="link" onPress={onChoose.bind(undefined, label)}>
          {taxonomy.placed(label).name}
        </Button>
      ))}
    </span>
  );
}

interface Props {
  text: string;
  marks: Mark[];
  current?: Mark;
  margin?: Margin;
  /** It is set off, and brought into view whenever it is a new object. */
  passage?: Block;
}

/** A whole document with its marks, scrolled to the current one. */
export function MarkedText({ text, marks, current, margin, passage }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const blocks = useMemo(() => blocksOf(text), [text]);
  const content = useMemo(() => {
    const piecesIn = (part: Block) => piecesOf(text, part, marks, current);
    return blocks.map((block) => (
      <p key={block.start}>{margin ? withMargin(block, margin, piecesIn) : withPassage(block, passage, piecesIn)}</p>
    ));
  }, [blocks, marks, current, margin?.clauses, margin?.topic?.id, passage]);

  useLayoutEffect(() => {
    frame.current?.querySelector(".clause.chosen")?.scrollIntoView({ block: "center" });
  }, [margin?.topic?.id, margin === undefined]);
  useLayoutEffect(() => {
    frame.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [current]);
  useLayoutEffect(() => {
    frame.current?.querySelector(".best-passage")?.scrollIntoView({ block: "nearest" });
  }, [passage]);

  return (
    <div
      ref={frame}
      class={margin ? "text with-margin" : "text"}
      role="region"
      aria-label="The document's text"
      tabIndex={0}
      translate={false}
    >
      {content}
    </div>
  );
}
