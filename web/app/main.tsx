import { render } from "preact";
import { App } from "./components/App.js";

const root = document.getElementById("app");
if (root) {
  root.replaceChildren();
  render(<App />, root);
}
