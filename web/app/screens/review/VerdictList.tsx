import type { Topic } from "pandect";
import { Button } from "../../../ui/Button.js";
import { TopicLine } from "../../parts/TopicLine.js";
import { useVisit } from "../../visit/context.js";
import { groupTitles, type Line, type Sheet } from "./sheet.js";

interface Props {
  sheet: Sheet;
  chosen?: Line;
  onChoose: (topic: Topic) => void;
}

const verdictButtons = [
  { verdict: "accepted", action: "Accept", drawing: "M3 8.5l3.5 3.5L13 4.5" },
  { verdict: "rejected", action: "Reject", drawing: "M4 4l8 8M12 4l-8 8" },
] as const;

export function VerdictList(props: Props) {
  return (
    <>
      {Object.entries(groupTitles).map(([group, title]) => {
        const lines = props.sheet.lines.filter((line) => line.group === group);
        if (lines.length === 0) return null;
        return (
          <div key={group} class={`topic-group ${group}`}>
            <h3>
              {title} ({lines.length})
            </h3>
            <ol aria-label={title}>
              {lines.map((line) => (
                <VerdictLine key={line.id} line={line} {...props} />
              ))}
            </ol>
          </div>
        );
      })}
    </>
  );
}

function VerdictLine({ line, sheet, chosen, onChoose }: Props & { line: Line }) {
  const { placed } = useVisit().taxonomy;
  const choose = () => {
    onChoose(line);
  };
  return (
    <li class={line.verdict} translate={false}>
      <Button class="pick" aria-pressed={line === chosen} onFocus={choose} onPress={choose}>
        <TopicLine topic={line} score={line.score} />
      </Button>
      {verdictButtons.map(({ verdict, action, drawing }) => (
        <Button
          key={verdict}
          class={`judge ${verdict}`}
          title={action}
          aria-label={`${action} ${placed(line).name}`}
          aria-pressed={line.verdict === verdict}
          disabled={!sheet.isReady}
          onFocus={choose}
          onPress={() => {
            choose();
            sheet.judge(line, verdict);
          }}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={drawing} />
          </svg>
        </Button>
      ))}
    </li>
  );
}
