import type { ComponentProps } from "preact";

type Props = Omit<ComponentProps<"button">, "onClick"> & {
  onPress: () => unknown;
  kind?: "primary" | "danger" | "link";
};

export function Button({ onPress, kind, ...rest }: Props) {
  return <button type="button" class={kind} onClick={() => void onPress()} {...rest} />;
}
