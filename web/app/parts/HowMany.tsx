import { useId } from "preact/hooks";

export function HowMany({ several, onChange }: { several: boolean; onChange: (several: boolean) => void }) {
  const name = useId();
  return (
    <div class="controls how-many" role="radiogroup" aria-labelledby={name}>
      <span id={name}>A document takes</span>
      {[false, true].map((value) => (
        <label key={value} class="check">
          <input
            type="radio"
            name={name}
            checked={several === value}
            onChange={() => {
              onChange(value);
            }}
          />
          <span>{value ? "several" : "one category"}</span>
        </label>
      ))}
    </div>
  );
}
