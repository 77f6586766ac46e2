import { offlineCopy } from "../offline/offline.js";

const offlineStates = {
  preparing: "Preparing to work offline…",
  ready: "Ready to work offline.",
  partial: "Some models are not kept for offline use.",
  unavailable: "This page needs a connection to start.",
};

export function Footer() {
  return (
    <footer class="column">
      <p>Topics are a statistical model's proposals. Check them before you rely on them.</p>
      <p>{offlineStates[offlineCopy.value]}</p>
    </footer>
  );
}
