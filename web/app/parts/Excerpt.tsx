import type { Place } from "pandect";

const reach = 70;

/** A few words on either side of a place, cut between words where the text has spaces. */
export function Excerpt({ text, place: { start, end } }: { text: string; place: Place }) {
  const [before, after] = [text.slice(Math.max(start - reach, 0), start), text.slice(end, end + reach)];
  return (
    <span class="excerpt" dir="auto" translate={false}>
      {start > reach ? `…${before.replace(/^\S{0,20}\s/, " ")}`.toWellFormed() : before}
      <mark>{text.slice(start, end)}</mark>
      {end + reach < text.length ? `${after.replace(/\s\S{0,20}$/, " ")}…`.toWellFormed() : after}
    </span>
  );
}
