import type { Example } from "../models/examples.js";

interface Props {
  text: string;
  onText: (text: string) => void;
  examples: Example[];
}

export function DocumentPanel({ text, onText, examples }: Props) {
  const replaceWith = (replacement: string) => () => {
    onText(replacement);
  };
  return (
    <section class="panel document">
      <div class="panel-head">
        <h2 id="document-heading">Document</h2>
        <button type="button" disabled={!text} onClick={replaceWith("")}>
          Clear
        </button>
      </div>
      {/* Spelling checks, translation and form history can all send text away or keep it. */}
      <textarea
        aria-labelledby="document-heading"
        placeholder="Paste or type the text here."
        spellcheck={false}
        translate={false}
        autocomplete="off"
        value={text}
        onInput={(event) => {
          onText(event.currentTarget.value);
        }}
      />
      {examples.length > 0 && (
        <div class="panel-foot examples" role="group" aria-labelledby="examples-label">
          <span id="examples-label">Made-up examples</span>
          {examples.map((example) => (
            <button key={example.title} type="button" onClick={replaceWith(example.text)}>
              {example.title}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
