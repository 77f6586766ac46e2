import type { Evidence, Prediction, Topic } from "pandect";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { percent, sentence } from "../../../ui/format.js";
import { clausesOf } from "../../filing/clauses.js";
import type { Row } from "../../filing/rows.js";
import { LexiconOffer } from "../../parts/LexiconOffer.js";
import { recognition } from "../../parts/recognition.js";
import { useShortcuts } from "../../parts/useShortcuts.js";
import { useVisit } from "../../visit/context.js";
import type { Mode } from "../../workspace/settings.js";
import { Legend } from "./Legend.js";
import { MarkedText } from "./MarkedText.js";
import { marksOf, toneOf, type Block, type Mark } from "./marks.js";

interface Props {
  row: Row;
  topic?: Topic;
  /** The model's answer with its evidence, once that has come. */
  explained?: Prediction;
  onChoose: (topic: Topic) => void;
}

const isAttention = (evidence: Evidence[]) => evidence[0]?.kind === "attention";

function networkHint(mode: Mode, noun: string, showsAttention: boolean): string {
  if (mode === "fused") return "Only the word model shows which words counted.";
  return showsAttention
    ? "Attention: the words that the network looked at most. They need not speak for the topic."
    : `The ${noun} does not show which words counted.`;
}

export function EvidencePanel({ row, topic, explained, onChoose }: Props) {
  const { taxonomy, answering } = useVisit();
  const { mode, networkNoun } = answering;
  const label = explained?.labels.find(({ id }) => id === topic?.id);
  const evidence = label?.evidence;
  const marks = useMemo(() => marksOf(evidence ?? []), [evidence]);
  const clauses = useMemo(() => clausesOf(row), [row]);
  const [current, setCurrent] = useState<Mark>();
  const [asked, setAsked] = useState<{ evidence?: Evidence[]; passage: Block }>();
  const best = clauses ? undefined : label?.passage;

  /** Goes to the next place of one word, or of any, and round to the first again. */
  function goOn(word?: Evidence) {
    const places = marks.filter((mark) => !word || mark.evidence.includes(word));
    setCurrent(places[places.findIndex((mark) => mark === current) + 1] ?? places[0]);
  }
  useShortcuts({ E: goOn });

  if (row.text === undefined) {
    return (
      <section class="panel" aria-label="Evidence">
        <p class="placeholder">This document's text is not in the page. Add its file again to see it.</p>
      </section>
    );
  }
  const warnings = row.document.notes.map(sentence);
  return (
    <section class="panel evidence" aria-labelledby="evidence-heading">
      <div class="panel-head">
        <h2 id="evidence-heading" translate={false}>
          {topic ? `Evidence for “${taxonomy.placed(topic).name}”` : "Text"}
        </h2>
        {evidence && evidence.length > 0 && <Legend evidence={evidence} />}
        {best && (
          <Button
            repeats
            kind="link"
            onPress={() => {
              setAsked({ evidence, passage: { ...best } });
            }}
          >
            Show the best passage
          </Button>
        )}
        {evidence && evidence.length > 0 && <Words evidence={evidence} onPress={goOn} />}
        {explained && topic && !label && <p class="hint">The model did not propose this topic.</p>}
        {label && explained?.neural && (
          <p class="hint">{networkHint(mode.value, networkNoun.value, isAttention(evidence ?? []))}</p>
        )}
      </div>
      {explained?.need && (
        <div class="notice">
          <strong>The text seems to be in another language</strong>
          <LexiconOffer />
        </div>
      )}
      <MarkedText
        text={row.text}
        marks={marks}
        current={current}
        passage={asked?.evidence === evidence ? asked?.passage : undefined}
        margin={clauses && { clauses, topic, onChoose }}
      />
      <p class="panel-foot">
        {[explained ? recognition(explained, networkNoun.value) : "Reading…", ...warnings].join(" ")}
      </p>
    </section>
  );
}

function meaningOf({ kind, weight }: Evidence): string {
  if (kind === "attention") return `${percent(weight)} of the attention`;
  return weight < 0 ? "Against the topic" : "For the topic";
}

function Words({ evidence, onPress }: { evidence: Evidence[]; onPress: (word: Evidence) => void }) {
  return (
    <ul
      class="words"
      aria-label={isAttention(evidence) ? "The words that drew most attention" : "The words that counted most"}
      translate={false}
    >
      {evidence.map((word, index) => (
        <li key={index}>
          <Button
            repeats
            class={toneOf(word, evidence)}
            title={`${meaningOf(word)}. Go to its next place.`}
            onPress={() => {
              onPress(word);
            }}
          >
            {word.weight < 0 && "− "}
            {word.text}
          </Button>
        </li>
      ))}
    </ul>
  );
}
