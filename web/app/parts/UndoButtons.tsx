import { Button } from "../../ui/Button.js";
import { useVisit } from "../visit/context.js";

const verbs = { undo: "Undo", redo: "Redo" };

export function UndoButtons() {
  const { workspace, model, filing } = useVisit();
  return (
    <>
      {(["undo", "redo"] as const).map((direction) => {
        const deed = workspace.history.next(direction, model.scheme.value);
        const about = deed && `${verbs[direction]} ${deed.title}${deed.document ? ` (${deed.document.name})` : ""}`;
        const travel = () => {
          filing.travel(direction);
        };
        return (
          <Button key={direction} repeats disabled={!deed} title={about} translate={false} onPress={travel}>
            {verbs[direction]}
          </Button>
        );
      })}
    </>
  );
}

/** Says what the last undo or redo did, until the user does something else. */
export function Undone() {
  const { workspace, model, filing } = useVisit();
  const last = filing.lastTravel.value;
  return (
    <span class="undone" aria-live="polite" translate={false}>
      {last?.next === workspace.history.next("undo", model.scheme.value) && last?.message}
    </span>
  );
}
