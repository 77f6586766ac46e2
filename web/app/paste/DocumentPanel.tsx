import { Button } from "../components/Button.js";
import { confidential } from "../components/fields.js";
import { scheme } from "../schemes/schemes.js";
import { examplesFor } from "./examples.js";
import { pastedText } from "./text.js";

export function DocumentPanel() {
  const examples = examplesFor(scheme.value);
  return (
    <section class="panel document">
      <div class="panel-head">
        <h2 id="document-heading">Document</h2>
        <Button disabled={!pastedText.value} onPress={() => (pastedText.value = "")}>
          Clear
        </Button>
      </div>
      <textarea
        {...confidential}
        aria-labelledby="document-heading"
        placeholder="Paste or type the text here."
        value={pastedText.value}
        onInput={(event) => (pastedText.value = event.currentTarget.value)}
      />
      {examples.length > 0 && (
        <div class="panel-foot" role="group" aria-labelledby="examples-label">
          <span id="examples-label">Made-up examples</span>
          {examples.map(({ title, text }) => (
            <Button key={title} onPress={() => (pastedText.value = text)}>
              {title}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
