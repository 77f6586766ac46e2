import { Button } from "../../ui/Button.js";
import { serviceWorkers } from "../offline/errands.js";
import { useVisit } from "../visit/context.js";

const offlineStates = {
  preparing: "Preparing to work offline…",
  ready: "Ready to work offline.",
  partial: "Some models are not kept for offline use.",
  unavailable: "This page needs a connection to start.",
};

export function Footer() {
  const { offline } = useVisit();
  const state = offline.state.value;
  const mayRetry = state === "partial" || (state === "unavailable" && serviceWorkers?.controller);
  return (
    <footer class="column">
      <p>Topics are a statistical model's proposals. Check them before you rely on them.</p>
      <p>
        {offlineStates[state]}{" "}
        {mayRetry && (
          <Button kind="link" onPress={offline.retry.bind(offline)}>
            Fetch what is missing
          </Button>
        )}
      </p>
    </footer>
  );
}
