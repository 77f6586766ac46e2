import type { Prediction } from "pandect";
import { count, sentence } from "../../../ui/format.js";
import { reasonOf } from "../../models/answering.js";
import { LexiconOffer } from "../../parts/LexiconOffer.js";
import { recognition } from "../../parts/recognition.js";
import { useVisit } from "../../visit/context.js";
import { TopicList } from "./TopicList.js";

/** Assigned topics, then suggestions, and how much of the text stands behind them. */
export function Findings({ prediction, busy }: { prediction: Prediction; busy: boolean }) {
  const { networkNoun } = useVisit().answering;
  const { labels, need } = prediction;
  const assigned = labels.filter((label) => label.assigned);
  const suggested = labels.filter((label) => !label.assigned);

  return (
    <>
      <div class="findings" aria-busy={busy}>
        {assigned.length === 0 && (
          <div class="notice">
            <strong>No topic is assigned</strong>
            <p>{sentence(reasonOf(prediction) ?? "the model is not sure enough of any")}</p>
            {need && <LexiconOffer />}
          </div>
        )}
        {assigned.length > 0 && need && (
          <div class="notice">
            <strong>The text seems to be in another language</strong>
            <LexiconOffer />
          </div>
        )}
        <TopicList kind="assigned" title="Assigned" labels={assigned} />
        <TopicList kind="suggested" title="Suggestions" labels={suggested} />
      </div>
      <p class="panel-foot" role="status">
        {count(assigned.length)} assigned. {recognition(prediction, networkNoun.value)}
      </p>
    </>
  );
}
