import { Button } from "../../ui/Button.js";

export function Failure({ title, cause, retry }: { title: string; cause: string; retry?: () => unknown }) {
  return (
    <div class="notice failure" role="alert">
      <strong>{title}</strong>
      <p translate={false}>{cause}</p>
      {retry && <Button onPress={retry}>Try again</Button>}
    </div>
  );
}
