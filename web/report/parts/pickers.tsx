import { useState } from "preact/hooks";
import { Choice } from "../../ui/fields.js";
import { Pager, pageOf } from "../../ui/Pager.js";

/** The chosen item, the first until the reader picks another, and the menu that picks it. */
export function usePicker<Item>(label: string, items: readonly Item[], name: (item: Item) => string) {
  const [wanted, setWanted] = useState("0");
  const value = Number(wanted) < items.length ? wanted : "0";
  const options = items.map((item, index): [string, string] => [String(index), name(item)]);
  const menu = <Choice label={label} value={value} options={options} onChange={setWanted} />;
  return [items[Number(value)], menu] as const;
}

/** One page of the items, and the buttons that turn it. */
export function usePages<Item>(items: Item[], size: number) {
  const [wanted, turnTo] = useState(0);
  const shown = pageOf(items, size, wanted);
  return [shown.items, <Pager shown={shown} turnTo={turnTo} />, turnTo] as const;
}
