import { Choice, TextField } from "../../ui/fields.js";
import { useVisit } from "../visit/context.js";
import { OcrOffer } from "./OcrOffer.js";

const encodings: [string, string][] = [
  ["", "UTF-8"],
  ["windows-1252", "Western (Windows-1252)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["iso-8859-7", "Greek (ISO 8859-7)"],
  ["windows-1257", "Baltic (Windows-1257)"],
  ["utf-16", "UTF-16"],
];

export function ReadingOptions() {
  const { chosen } = useVisit().readingOptions;
  function bound(name: keyof typeof chosen.value) {
    const onChange = (value: string) => (chosen.value = { ...chosen.value, [name]: value });
    return { value: chosen.value[name], onChange };
  }
  return (
    <details>
      <summary>Reading options</summary>
      <p class="hint">For text files and tables. They apply only to the files that you next add, or try again.</p>
      <div class="controls">
        <Choice label="Encoding" options={encodings} {...bound("encoding")} />
        <TextField label="Text column" placeholder="text" {...bound("textField")} />
        <TextField label="Labels column" placeholder="labels" {...bound("labelField")} />
        <TextField label="Between labels" placeholder="|" {...bound("labelSeparator")} />
      </div>
      <OcrOffer />
    </details>
  );
}
