import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  done: number;
  total: number;
  /** The buttons that stop or restart the work. */
  children?: ComponentChildren;
}

export function Progress({ label, done, total, children }: Props) {
  return (
    <div class="progress">
      <label>
        {label}
        <progress value={done} max={Math.max(total, 1)} />
      </label>
      {children}
    </div>
  );
}
