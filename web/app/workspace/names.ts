/**
 * Tells namesakes apart, as "act.html" and "act.html (2)". The first keeps its name, and no name is made up that
 * another has. Only items of the same `group` can be namesakes.
 */
export function distinctNames(items: { name: string; group?: string }[]): string[] {
  const taken = new Set(items.map(({ name, group = "" }) => `${group}\n${name}`));
  const lastNumbers = new Map<string, number>();
  return items.map(({ name, group = "" }) => {
    const key = `${group}\n${name}`;
    let number = (lastNumbers.get(key) ?? 0) + 1;
    while (number > 1 && taken.has(`${key} (${number})`)) number++;
    lastNumbers.set(key, number);
    return number === 1 ? name : `${name} (${number})`;
  });
}
