import { Checkbox, Choice } from "../components/fields.js";
import { fileSize, languageName } from "../format.js";
import { alwaysAssigns, chooseAlwaysAssign } from "./assigning.js";
import { choose, classifier, scheme, schemes } from "./schemes.js";
import { chooseLanguage, language } from "./taxonomy.js";

function chooseByKey(key: string): void {
  const wanted = schemes.value.find((offered) => offered.key === key);
  if (wanted) choose(wanted);
}

/** The filing scheme, the language of its topics' names, and whether a document may have none of them. */
export function SchemeBar() {
  const languages = classifier.value?.info.languages ?? [];
  return (
    <div class="controls scheme-bar">
      {schemes.value.length > 0 && (
        <Choice
          label="Filing scheme"
          value={scheme.value?.key ?? ""}
          options={schemes.value.map(({ key, title, bytes }) => [key, `${title} (${fileSize(bytes)})`])}
          onChange={chooseByKey}
        />
      )}
      {languages.length > 0 && (
        <Choice
          label="Names"
          value={language.value}
          options={["", ...languages].map((code) => [code, code ? languageName(code) : "Original"])}
          onChange={chooseLanguage}
        />
      )}
      {classifier.value && classifier.value.info.task !== "multi-label" && (
        <Checkbox value={alwaysAssigns.value} onChange={chooseAlwaysAssign}>
          Always assign the best topic
        </Checkbox>
      )}
    </div>
  );
}
