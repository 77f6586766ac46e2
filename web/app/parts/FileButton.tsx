import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button.js";
import { chosenFiles, type Picked } from "../files/picked.js";

interface Props {
  label: string;
  pick: "file" | "files" | "folder";
  accept?: string;
  kind?: "primary";
  onPick: (files: Picked[]) => void;
}

/** A button that opens the system's file dialog. */
export function FileButton({ label, pick, accept, kind, onPick }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button kind={kind} onPress={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        aria-label={label}
        accept={accept}
        multiple={pick === "files"}
        {...(pick === "folder" && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const picked = chosenFiles(currentTarget.files ?? []);
          // Otherwise choosing the same file again is no change.
          currentTarget.value = "";
          onPick(picked);
        }}
      />
    </>
  );
}
