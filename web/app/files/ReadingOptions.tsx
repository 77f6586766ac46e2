import { Choice, TextField } from "../components/fields.js";
import { readSettings } from "./read.js";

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

function bound(name: keyof typeof readSettings.value) {
  const onChange = (value: string) => (readSettings.value = { ...readSettings.value, [name]: value });
  return { value: readSettings.value[name], onChange };
}

export function ReadingOptions() {
  return (
    <details>
      <summary>Reading options</summary>
      <p class="hint">For text files and tables. They apply to files that you add, or try again, from now on.</p>
      <div class="controls">
        <Choice label="Encoding" options={encodings} {...bound("encoding")} />
        <TextField label="Text column" placeholder="text" {...bound("textField")} />
        <TextField label="Labels column" placeholder="labels" {...bound("labelField")} />
        <TextField label="Between labels" placeholder="|" {...bound("labelSeparator")} />
      </div>
    </details>
  );
}
