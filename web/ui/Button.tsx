import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";

type Props = Omit<ComponentProps<"button">, "onClick"> & {
  onPress: () => unknown;
  kind?: "primary" | "danger" | "link";
  /** For a button that users press several times in quick succession, such as Next. */
  repeats?: boolean;
};

/** A double click presses it once. The second click would otherwise act on whatever the first had brought up. */
export function Button({ onPress, kind, repeats, ...rest }: Props) {
  const wasPressed = useRef(false);
  function onClick(event: MouseEvent) {
    const isRepeat = event.detail > 1;
    if (rest["aria-disabled"] || (isRepeat && !(repeats && wasPressed.current))) return;
    wasPressed.current = true;
    onPress();
  }
  return <button type="button" class={kind} onClick={onClick} {...rest} />;
}
