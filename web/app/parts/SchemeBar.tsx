import { Checkbox, Choice } from "../../ui/fields.js";
import { fileSize } from "../../ui/format.js";
import { useVisit } from "../visit/context.js";

function languageName(code: string): string {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
  } catch {
    // A taxonomy may call its translations anything.
    return code;
  }
}

/** The filing scheme, the language of its topics' names, and whether a document may have none of them. */
export function SchemeBar() {
  const { workspace, catalogue, model, taxonomy, answering } = useVisit();
  const [offers, info] = [catalogue.offers.value, model.classifier.value?.info];
  return (
    <div class="controls scheme-bar">
      {offers.length > 0 && (
        <Choice
          label="Filing scheme"
          value={model.offer.value?.key ?? ""}
          options={offers.map((offer) => [
            offer.key,
            catalogue.nameOf(offer) + (offer.isList ? "" : ` (${fileSize(offer.bytes)})`),
          ])}
          onChange={(key) => {
            const wanted = offers.find((offer) => offer.key === key);
            if (wanted) model.choose(wanted);
          }}
        />
      )}
      {info && info.languages.length > 0 && (
        <Choice
          label="Names"
          value={taxonomy.language.value}
          options={["", ...info.languages].map((code) => [code, code ? languageName(code) : "Original"])}
          onChange={(code) => {
            workspace.settings.set("language", code);
          }}
        />
      )}
      {model.task.value && model.task.value !== "multi-label" && (
        <Checkbox value={answering.alwaysAssigns.value} onChange={answering.chooseAlwaysAssign.bind(answering)}>
          Always assign the best topic
        </Checkbox>
      )}
    </div>
  );
}
