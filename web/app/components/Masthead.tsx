import { rows } from "../batch/rows.js";
import { count } from "../format.js";
import { route, type Route } from "../route.js";

const tabs: [Route, string][] = [
  ["paste", "Paste"],
  ["documents", "Documents"],
  ["train", "Train"],
  ["model", "Model"],
  ["privacy", "Privacy"],
];

export function Masthead() {
  const current = route.value === "review" ? "documents" : route.value;
  const listed = rows.value.length;
  return (
    <header class="masthead">
      <div class="column">
        <p class="brand">Pandect</p>
        <nav aria-label="Sections">
          {tabs.map(([to, name]) => (
            <a key={to} href={`#${to}`} aria-current={to === current ? "page" : undefined}>
              {name} {to === "documents" && listed > 0 && <span class="tally">{count(listed)}</span>}
            </a>
          ))}
        </nav>
        <p class="promise">Your documents stay on this device.</p>
      </div>
    </header>
  );
}
