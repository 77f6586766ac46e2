import { count } from "./format.js";
import { Button } from "./Button.js";

/** One page of a list: the wanted one, or the last if the list has shrunk. */
export function pageOf<Item>(all: Item[], size: number, wanted: number) {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(wanted, pages - 1);
  return { page, pages, start: page * size, total: all.length, items: all.slice(page * size, (page + 1) * size) };
}

export function Pager({ shown, turnTo }: { shown: ReturnType<typeof pageOf>; turnTo: (page: number) => unknown }) {
  const { page, pages, start, total, items } = shown;
  if (pages === 1) return null;
  return (
    <div class="pager">
      <span>
        {count(start + 1)}–{count(start + items.length)} of {count(total)}
      </span>
      <Button repeats disabled={page === 0} onPress={() => turnTo(page - 1)}>
        Previous page
      </Button>
      <Button repeats disabled={page === pages - 1} onPress={() => turnTo(page + 1)}>
        Next page
      </Button>
    </div>
  );
}
