import { Button } from "../../ui/Button.js";
import { counted } from "../../ui/format.js";
import { movedFolder, unfiltered } from "../filing/listing.js";
import { useVisit } from "../visit/context.js";

/** Says what the last verdicts have taught. */
export function Moved() {
  const { filing, route } = useVisit();
  const { lesson, listing } = filing;
  const moved = filing.moved.value?.size;
  function show() {
    listing.filter.value = { ...unfiltered, folder: movedFolder };
    route.go("documents");
  }
  const news = () => {
    if (lesson.syllabus.check.value) return "The sort stays as it is during the spot check.";
    if (lesson.isBusy.value && lesson.sort.value) return "Learning…";
    if (moved === undefined) return null;
    if (moved === 0) return "Your last change moved no other document.";
    return (
      <>
        Your last change moved{" "}
        <Button kind="link" onPress={show}>
          {counted(moved, "other document")}
        </Button>
      </>
    );
  };
  return (
    <span class="moved" aria-live="polite" aria-busy={lesson.isBusy.value}>
      {news()}
    </span>
  );
}
