/** For comparing what a user types with a name: case, accents and the Greek final sigma do not count. */
export const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/ς/g, "σ");

/**
 * Prepares a list for searching by name, and by whatever else describes its items.
 * The results are whole names first, then names that begin with the query, and otherwise in the list's order.
 */
export function searcher<Item>(items: Item[], describe: (item: Item) => { name: string; more: string }) {
  const rows = items.map((item) => {
    const { name, more } = describe(item);
    return { item, name: plain(name), all: plain(`${name} ${more}`) };
  });
  return (typed: string): Item[] => {
    const query = plain(typed.trim());
    const parts = query.split(/\s+/);
    const holdsAll = (text: string) => parts.every((part) => text.includes(part));
    const rank = (name: string) => [name === query, name.startsWith(query), holdsAll(name), true].indexOf(true);
    return rows
      .filter((row) => holdsAll(row.all))
      .map(({ item, name }) => ({ item, rank: rank(name) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  };
}
