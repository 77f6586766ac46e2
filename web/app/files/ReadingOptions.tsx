import { Choice, TextField } from "../components/fields.js";
import { nextOptions } from "./options.js";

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

function bound(name: keyof typeof nextOptions.value) {
  const onChange = (value: string) => (nextOptions.value = { ...nextOptions.value, [name]: value });
  return { value: nextOptions.value[name], onChange };
}

export function ReadingOptions() {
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
    </details>
  );
}
