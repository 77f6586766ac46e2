import { render } from "preact";
import { App } from "./shell/App.js";
import { Erased } from "./shell/Erased.js";
import { Visit } from "./visit/visit.js";

function begin(root: HTMLElement): void {
  const visit = new Visit((erasing) => {
    render(<Erased erasing={erasing} />, root);
  });
  root.replaceChildren();
  render(<App visit={visit} />, root);
  void visit.start();
}

// browser-check.js takes this element away from a browser that cannot run the page.
const root = document.getElementById("app");
if (root) begin(root);
