import type { Picked } from "../files/picked.js";
import { useVisit } from "../visit/context.js";
import { receive } from "../visit/receive.js";
import { FileButton } from "./FileButton.js";

export function AddButtons({ label = "Add files", kind }: { label?: string; kind?: "primary" }) {
  const visit = useVisit();
  const onPick = (files: Picked[]) => void receive(visit, files);
  return (
    <div class="controls">
      <FileButton label={label} pick="files" kind={kind} onPick={onPick} />
      <FileButton label="Add a folder" pick="folder" onPick={onPick} />
    </div>
  );
}
