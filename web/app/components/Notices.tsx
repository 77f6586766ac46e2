import { dismiss, notices } from "../notices.js";
import { Button } from "./Button.js";

export function Notices() {
  return (
    <div class="notices" translate={false}>
      {notices.value.map(({ title, cause }) => (
        <div key={title} class="notice" role="alert">
          <strong>{title}</strong>
          <p>{cause}</p>
          <Button
            onPress={() => {
              dismiss(title);
            }}
          >
            Dismiss
          </Button>
        </div>
      ))}
    </div>
  );
}
