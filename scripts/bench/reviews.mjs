// Simulates reviews of real piles. Usage, after `npm run build`: node scripts/bench/reviews.mjs CORPORA_FOLDER
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { learn, shareRight } from "pandect";
import { readTopics } from "pandect/read";
import { readSplits } from "../corpora.mjs";

const corpora = process.argv[2] ?? "";
const names = ["clauses", "contracts", "us-bills", "eu-chapters"];
if (!corpora) throw new Error(`Name the folder that holds ${names.join(", ")}.`);

const [pileSize, proposedVerdicts, randomVerdicts, randomOrders] = [2000, 100, 150, 3];
const [checked, checksOfEachSort] = [30, 250];

let state = 1;
/**
 * @template Item
 * @param {Item[]} items
 */
const shuffled = (items) =>
  items
    .map((item) => ({ item, lot: (state = (state * 48271) % 2147483647) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);

/** @param {(number | boolean)[]} values */
const mean = (values) => values.reduce((/** @type {number} */ sum, value) => sum + Number(value), 0) / values.length;
/** @param {number} share */
const percent = (share) => (100 * share).toFixed(1);

/**
 * The share of random checks of this sort whose interval covers the accuracy of the unchecked documents.
 * @param {boolean[]} areRight
 */
async function coverageOf(areRight) {
  /** @type {Map<number, import("pandect").ShareRight>} */
  const shares = new Map();
  const covered = [];
  for (let check = 0; check < checksOfEachSort; check++) {
    const order = shuffled(areRight);
    const right = order.splice(0, checked).filter(Boolean).length;
    const share = shares.get(right) ?? (await shareRight({ right, checked, unchecked: order.length }));
    shares.set(right, share);
    covered.push(share.low <= mean(order) && mean(order) <= share.high);
  }
  return mean(covered);
}

/** @param {string} name */
async function simulate(name) {
  const rows = shuffled(readSplits(corpora, `${name}/train`, `${name}/dev`)).slice(0, pileSize);
  const pile = new Map(rows.map((row, at) => [`${at}`, row]));
  const topics = await readTopics(new File([readFileSync(join(corpora, name, "labels.tsv"))], "labels.tsv"));
  const learner = await learn({ topics });
  await learner.add(Array.from(pile, ([key, { text }]) => ({ key, text })));
  /** @param {string[]} keys */
  const teach = (keys) => learner.teach(keys.map((key) => ({ key, labels: pile.get(key)?.labels ?? [] })));
  const areRight = async () =>
    (await learner.sort()).map(({ key, labels }) => pile.get(key)?.labels.includes(labels[0]?.id ?? "") ?? false);
  /** @param {boolean[]} unreviewed */
  const ofWholePile = (unreviewed) => 1 - unreviewed.filter((isRight) => !isRight).length / pile.size;

  for (let verdict = 0; verdict < proposedVerdicts; verdict++) await teach(await learner.propose());
  const proposed = await areRight();
  const random = [];
  for (let order = 0; order < randomOrders; order++) {
    await learner.forget([...pile.keys()]);
    await teach(shuffled([...pile.keys()]).slice(0, randomVerdicts));
    random.push(await areRight());
  }
  learner.close();
  const unreviewed = [mean(proposed), mean(random.map(mean))];
  return [...unreviewed, ofWholePile(proposed), mean(random.map(ofWholePile)), await coverageOf(proposed)];
}

console.log(
  `pile\tunreviewed: ${proposedVerdicts} proposed\t${randomVerdicts} random\twhole pile: proposed\trandom\tcoverage`,
);
/** @type {number[][]} */
const results = [];
for (const name of names) {
  const figures = await simulate(name);
  results.push(figures);
  console.log([name, ...figures.map(percent)].join("\t"));
}
const means = results[0]?.map((_, column) => mean(results.map((figures) => figures[column] ?? 0))) ?? [];
console.log(["mean", ...means.map(percent)].join("\t"));
