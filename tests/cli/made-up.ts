/** A seeded source of made-up texts, none of them a copy of another. */
export function madeUp(seed: number) {
  let state = seed;
  const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
  const drawn = (words: string[], count: number) => Array.from({ length: count }, () => words[below(words.length)]);
  const common = "the of and shall in by to any this order may under".split(" ");
  const topics = {
    fish: "cod herring vessel quota catch trawler net harbour".split(" "),
    tax: "duty income levy deduction revenue assessment finance refund".split(" "),
    waste: "landfill packaging recycling bin compost scrap litter sludge".split(" "),
  };
  const act = (topic: keyof typeof topics) =>
    drawn(common, 12)
      .flatMap((word) => [word, ...drawn(topics[topic], 1)])
      .join(" ");
  return {
    below,
    act,
    /** Words that tell nothing of any label. */
    noise: (count: number) => Array.from({ length: count }, () => `word${below(200).toString(36)}`).join(" "),
    rows: (count: number, labels: (keyof typeof topics)[] = ["fish", "tax"]) =>
      Array.from({ length: count }, (_, row) => {
        const label = labels[row % labels.length];
        return { text: act(label), labels: [label] };
      }),
  };
}

export const strangers = {
  recipe:
    "Soak the beans overnight, then simmer them with an onion and a bay leaf. Season to taste and serve in bowls.",
  lease:
    "The tenant shall keep the garden in order, and may not sublet any part of the house under this lease to anyone.",
};
