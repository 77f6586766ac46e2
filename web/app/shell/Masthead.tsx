import { count } from "../../ui/format.js";
import type { Screen } from "../browser/route.js";
import { useVisit } from "../visit/context.js";

const tabs: [Screen, string][] = [
  ["start", "Start"],
  ["documents", "Documents"],
  ["find", "Find"],
  ["clauses", "Clauses"],
  ["paste", "Paste"],
  ["model", "Model"],
  ["privacy", "Privacy"],
];

export function Masthead() {
  const { route, filing } = useVisit();
  const current = tabs.some(([to]) => to === route.screen.value) ? route.screen.value : "documents";
  const listed = filing.rows.value.length;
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
