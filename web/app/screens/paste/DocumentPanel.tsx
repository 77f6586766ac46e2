import { Button } from "../../../ui/Button.js";
import { confidential } from "../../../ui/fields.js";
import { useVisit } from "../../visit/context.js";
import { examplesFor } from "./examples.js";

export function DocumentPanel() {
  const { model, pastedText } = useVisit();
  const examples = examplesFor(model.offer.value);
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
