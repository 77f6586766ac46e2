import type { Topic } from "pandect";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { count } from "../../../ui/format.js";
import { statusNames, type Row } from "../../filing/rows.js";
import { FileFacts } from "../../parts/FileFacts.js";
import { Lead } from "../../parts/Lead.js";
import { ModelStatus } from "../../parts/ModelStatus.js";
import { Moved } from "../../parts/Moved.js";
import { UndoButtons, Undone } from "../../parts/UndoButtons.js";
import { useBriefly } from "../../parts/useBriefly.js";
import { usePrediction } from "../../parts/usePrediction.js";
import { useShortcuts, useUndoShortcuts } from "../../parts/useShortcuts.js";
import { useVisit } from "../../visit/context.js";
import { fullName } from "../../workspace/register.js";
import { EvidencePanel } from "./EvidencePanel.js";
import { sheetOf } from "./sheet.js";
import { ShortcutList } from "./ShortcutList.js";
import { VerdictPanel } from "./VerdictPanel.js";

export function ReviewView() {
  const { filing } = useVisit();
  const { tour } = filing;
  useUndoShortcuts();
  useShortcuts({ U: filing.travel.bind(filing, "undo") });
  return tour.row.value ? <Review row={tour.row.value} /> : <NoDocument />;
}

function NoDocument() {
  const { filing, isLoaded } = useVisit();
  if (!isLoaded.value) return <Lead title="Opening your work…" />;
  const name = filing.tour.wanted.value && fullName(filing.tour.wanted.value);
  return (
    <>
      <Lead title={name ? "This document's text is not in the page" : "This document is not in the list"}>
        <div class="controls">
          <UndoButtons />
          <Button onPress={filing.tour.leave.bind(filing.tour)}>All documents</Button>
        </div>
      </Lead>
      {name && (
        <p translate={false}>
          Add {name} again to review it. To keep texts through a reload, ask for that under{" "}
          <a href="#privacy">Privacy</a>.
        </p>
      )}
      <ModelStatus />
    </>
  );
}

function Review({ row }: { row: Row }) {
  const visit = useVisit();
  const { tour } = visit.filing;
  const { id } = row.document;
  const { answer, busy } = usePrediction(row.text, { explain: true });
  const explained = busy || row.text === undefined ? undefined : answer;
  // The list's answer stands in until the one with evidence comes.
  const sheet = sheetOf(visit, row, explained ?? row.answer);

  const choice = tour.choice.value;
  const choose = (topic: Topic) => {
    tour.choice.value = { document: id, topic: topic.id };
  };
  const chosen = sheet.lines.find((line) => choice.document === id && line.id === choice.topic) ?? sheet.lines[0];

  // A second tap or key press would confirm the next document unseen.
  const [hasJustConfirmed, noteConfirming] = useBriefly();
  const confirmingBy = (action: "confirm" | "confirmNone") => () => {
    if (!sheet.isReady || hasJustConfirmed) return;
    noteConfirming();
    sheet[action]();
    void tour.goOn();
  };
  const confirmAndGoOn = confirmingBy("confirm");

  useShortcuts({
    ArrowLeft: () => tour.step(-1),
    ArrowRight: () => (tour.guide.value ? tour.goOn() : tour.step(1)),
    Escape: tour.leave.bind(tour),
    C: confirmAndGoOn,
    N: confirmingBy("confirmNone"),
  });

  return (
    <div class="review">
      <Heading row={row} />
      {/* The key leaves nothing of the last document behind, such as typed text or a scrolled list. */}
      <div key={id} class="desk">
        <VerdictPanel sheet={sheet} chosen={chosen} onChoose={choose}>
          {visit.model.categories.value && (
            <Button
              disabled={!sheet.isReady}
              aria-disabled={hasJustConfirmed || undefined}
              onPress={confirmingBy("confirmNone")}
            >
              None of these
            </Button>
          )}
          <Button
            kind="primary"
            disabled={!sheet.isReady}
            aria-disabled={hasJustConfirmed || undefined}
            onPress={confirmAndGoOn}
          >
            Confirm and go on
          </Button>
        </VerdictPanel>
        <EvidencePanel row={row} topic={chosen} explained={explained?.prediction} onChoose={choose} />
      </div>
      <ShortcutList />
    </div>
  );
}

const copiesNamed = 3;

function Heading({ row }: { row: Row }) {
  const { catalogue, model, filing } = useVisit();
  const { tour } = filing;
  const [place, stops, offer] = [tour.place.value, tour.stops.value.length, model.offer.value];
  const copies = row.copies.filter(({ document }) => document !== row.document);
  const more = copies.length > copiesNamed ? ` and ${count(copies.length - copiesNamed)} more` : "";

  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [row.document.id]);

  return (
    <div class="lead">
      <div class="title" translate={false}>
        <h1 ref={heading} tabIndex={-1}>
          {fullName(row)}
        </h1>
        <span class={`badge ${row.status}`}>{statusNames[row.status]}</span>
        <p class="about">
          {offer && <span class="hint">Scheme: {catalogue.nameOf(offer)}</span>}
          <FileFacts row={row} />
          {copies.length > 0 && (
            <span class="hint">
              This review holds for its copies too: {copies.slice(0, copiesNamed).map(fullName).join(", ")}
              {more}
            </span>
          )}
          <Undone />
          <Moved />
        </p>
      </div>
      <div class="pager">
        <span>
          {tour.guide.value
            ? `${count(filing.counts.value.reviewed)} reviewed`
            : `${count(place + 1)} of ${count(stops)}`}
        </span>
        <Button repeats disabled={place === 0} onPress={() => tour.step(-1)}>
          Previous
        </Button>
        <Button repeats disabled={place === stops - 1 && !tour.guide.value} onPress={() => tour.goOn()}>
          Next
        </Button>
        <Button onPress={tour.leave.bind(tour)}>
          {tour.origin.value === "clauses" ? "The table" : "All documents"}
        </Button>
      </div>
    </div>
  );
}
