import { useEffect, useState } from "preact/hooks";
import { droppedFiles } from "../files/picked.js";
import { useVisit } from "../visit/context.js";
import { receive } from "../visit/receive.js";

/** The whole window takes files, so that a near miss does not make the browser leave the page for the file. */
export function DropTarget() {
  const visit = useVisit();
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    // Each element that the pointer crosses is entered before the last one is left.
    let depth = 0;
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        depth = { dragenter: depth + 1, dragover: depth, dragleave: Math.max(depth - 1, 0), drop: 0 }[type];
        setOver(depth > 0);
        if (type === "drop") void droppedFiles(event.dataTransfer).then((files) => receive(visit, files));
      };
      addEventListener(type, listener, { signal: listening.signal });
    }
    return () => {
      listening.abort();
    };
  }, []);

  if (!isOver) return null;
  return (
    <div class="drop-veil">
      <p>{visit.route.screen.value === "examples" ? "Drop labelled examples here" : "Drop files or folders here"}</p>
      <p>They are read on this device.</p>
    </div>
  );
}
