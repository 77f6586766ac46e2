import { Button } from "../../ui/Button.js";
import { useVisit } from "../visit/context.js";

export function Notices() {
  const { notices } = useVisit();
  return (
    <div class="notices" translate={false}>
      {notices.shown.value.map(({ title, cause }) => (
        <div key={title} class="notice" role="alert">
          <strong>{title}</strong>
          <p>{cause}</p>
          <Button
            onPress={() => {
              notices.dismiss(title);
            }}
          >
            Dismiss
          </Button>
        </div>
      ))}
    </div>
  );
}
