import type { Plan, Standing } from "pandect";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { Choice, TextField } from "../../../ui/fields.js";
import { count, counted, messageOf, sentence } from "../../../ui/format.js";
import { useVisit } from "../../visit/context.js";
import type { Inquiry } from "./inquiry.js";
import { useAnswer } from "./useAnswer.js";

const aims = {
  recall: { name: "At least this percentage was found", usual: "80" },
  missed: { name: "At most this many were missed", usual: "5" },
  size: { name: "What this many documents can show", usual: "30" },
};
type Aim = keyof typeof aims;

function outlookOf({ size, among, missed, recall, confidence }: Plan): string {
  if (size === among) return `That takes checking all ${count(among)} of the documents not yet found.`;
  const claim = missed === 0 ? "none was missed" : `at most ${count(missed)} ${missed === 1 ? "was" : "were"} missed`;
  return (
    `Check ${count(size)} of the ${count(among)} documents not yet found. If none of them is relevant, you can say ` +
    `with ${confidence}% confidence that ${claim}${recall === null ? "" : `, so at least ${recall}% were found`}.`
  );
}

export function SamplePlan({
  inquiry,
  standing,
  onDrawn,
}: {
  inquiry: Inquiry;
  standing: Standing;
  onDrawn: () => void;
}) {
  const { workspace, pile, questions, notices } = useVisit();
  const { record, issue, sources } = inquiry;
  const offered = (Object.keys(aims) as Aim[]).filter((own) => own !== "recall" || standing.found.length > 0);
  const [wish, setWish] = useState<{ aim: Aim; typed: string }>();
  const fallback = offered[0] ?? "size";
  const { aim, typed } = wish && offered.includes(wish.aim) ? wish : { aim: fallback, typed: aims[fallback].usual };
  const { result, failure, isCurrent } = useAnswer(
    async (signal) => {
      const [, digits] = /^\s*(\d{1,9})\s*%?\s*$/.exec(typed) ?? [];
      if (digits === undefined) throw new Error("give a whole number, in digits alone");
      return pile.ask((finder) => finder.plan(issue, { [aim]: Number(digits) } as { size: number }), { signal });
    },
    [issue, sources, aim, typed],
  );

  async function draw({ size }: Plan) {
    const isFirst = issue.samples.length === 0;
    const stakes =
      "Its size is then fixed, and there is no statement until you have read all of it. It cannot be taken back. " +
      (isFirst
        ? "A later sample lowers the confidence by one point."
        : "It takes the last one's place, at one point less of confidence.");
    const title = `Draw ${counted(size, "document")} at random?`;
    if (!(await questions.ask({ title, stakes, yes: "Draw them", no: "Not yet" }))) return;
    try {
      workspace.issues.addSample(
        record,
        await pile.ask((finder) => finder.draw(workspace.issues.asked(record), { size })),
      );
      onDrawn();
    } catch (error) {
      notices.announce("No sample was drawn", sentence(messageOf(error)));
    }
  }

  const plan = (
    <div class="plan">
      <div class="controls">
        <Choice
          label="I want to show"
          value={aim}
          options={offered.map((own) => [own, aims[own].name])}
          onChange={(chosen) => {
            setWish({ aim: chosen, typed: aims[chosen].usual });
          }}
        />
        <TextField
          label="Number"
          value={typed}
          onChange={(text) => {
            setWish({ aim, typed: text });
          }}
        />
      </div>
      {failure ? <p class="fault">{sentence(failure)}</p> : <p>{result && outlookOf(result)}</p>}
      <p>
        <Button aria-disabled={!result || !isCurrent} onPress={() => result && draw(result)}>
          Draw the sample
        </Button>
      </p>
    </div>
  );
  return standing.bound ? (
    <details>
      <summary>Another sample, for a tighter statement</summary>
      {plan}
    </details>
  ) : (
    <>
      <p class="hint">When the finds dry up, check a random sample of the other documents.</p>
      {plan}
    </>
  );
}
