import { Checkbox, Choice } from "../../ui/fields.js";
import { fileSize } from "../../ui/format.js";
import { useVisit } from "../visit/context.js";
import { languageName } from "./language-name.js";

/** The filing scheme, the language of its topics' names, and whether a document may have none of them. */
export function SchemeBar() {
  const { workspace, catalogue, model, taxonomy, answering } = useVisit();
  const offers = catalogue.offers.value;
  const languages = (model.classifier.value?.languages ?? [])
    .map((code): [string, string] => [code, languageName(code)])
    .sort(([, one], [, other]) => one.localeCompare(other));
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
      {languages.length > 0 && (
        <Choice
          label="Names"
          value={taxonomy.language.value}
          options={[["", "Original"], ...languages]}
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
