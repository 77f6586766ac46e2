import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** For every field that may hold confidential words: spelling checks, translation and form history send or keep them. */
export const confidential = { spellcheck: false, translate: false, autocomplete: "off" } as const;

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function TextField(props: FieldProps<string> & { placeholder?: string; onEnter?: () => void }) {
  const { label, value, onChange, placeholder, onEnter } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...confidential}
        type="text"
        value={value}
        placeholder={placeholder}
        onInput={(event) => {
          onChange(event.currentTarget.value);
        }}
        onKeyDown={({ key, isComposing }) => {
          if (key === "Enter" && !isComposing) onEnter?.();
        }}
      />
    </label>
  );
}

/** It reports the trimmed text only when the user leaves it or presses Enter, and then shows `value` again. */
export function SettledField({ label, value, onChange }: FieldProps<string>) {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...confidential}
        type="text"
        value={typed ?? value}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
        }}
        onChange={(event) => {
          const text = event.currentTarget.value.trim();
          setTyped(undefined);
          if (text !== value) onChange(text);
        }}
      />
    </label>
  );
}

export function Choice<Value extends string>(props: FieldProps<Value> & { options: [Value, string][] }) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select
        translate={false}
        value={props.value}
        onChange={(event) => {
          props.onChange(event.currentTarget.value as Value);
        }}
      >
        {props.options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Checkbox(props: Omit<FieldProps<boolean>, "label"> & { children: ComponentChildren }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => {
          props.onChange(event.currentTarget.checked);
        }}
      />
      <span>{props.children}</span>
    </label>
  );
}
