// Small made-up corpora, and their studies by the native CLI.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Study } from "../../web/report/study.js";
import { jsonLines, pandect, type Workshop } from "../package/models.js";

export const markup = "</script><img src=x onerror=alert(1)>";

const topics = new Map([
  ["fisheries", "cod herring vessel quota catch trawler net harbour"],
  ["taxation", "tax income levy deduction revenue assessment finance refund"],
  ["ΠΑΙΔΕΙΑ", "σχολείο μαθητής δάσκαλος μάθημα τάξη εξέταση βιβλίο νόμος"],
  [markup, "tag element attribute bracket entity comment doctype parser"],
]);

/** Acts in the words of `topic`. No two turns give copies of one text. */
function acts(topic: string, count: number, firstTurn: number, labels = [topic]) {
  return Array.from({ length: count }, (_, index) => {
    const turn = firstTurn + index;
    const words = topics.get(topic)!.split(" ");
    const chosen = words.filter((_, word) => word === 0 || ((turn * 37) >> (word - 1)) % 2 === 1 || word === turn % 8);
    return {
      id: `<b>${words[0]}-${turn}`,
      text: `${markup} An act on ${chosen.map((word, at) => (at % 2 ? `${word} ${turn + 100}` : word)).join(" ")}. It is law ${turn + 100} of ${turn + 1900}.`,
      labels,
    };
  });
}

function study(disk: Workshop, training: object[], test: object[], flags: string[]) {
  const out = join(disk.folder, "study");
  const files = [
    "--data",
    disk.write("train.jsonl", jsonLines(training)),
    "--test",
    disk.write("test.jsonl", jsonLines(test)),
  ];
  pandect("study", ...files, "--folds", "2", "--out", out, ...flags);
  const results = JSON.parse(readFileSync(join(out, "results.json"), "utf8")) as Study["runs"];
  return { url: pathToFileURL(join(out, "report.html")).href, folder: out, results };
}

/** Of 18 test acts, two on taxes are filed under fisheries, one is also in training, and one has an unseen label. */
export function singleLabelStudy(disk: Workshop, ...flags: string[]) {
  const training = [...topics.keys()].flatMap((topic, index) => acts(topic, 20 - 2 * index, 0));
  const test = [
    ...acts("fisheries", 2, 30),
    ...acts("fisheries", 1, 0),
    ...["taxation", "ΠΑΙΔΕΙΑ", markup].flatMap((topic) => acts(topic, 4, 30)),
    ...acts("taxation", 2, 40, ["fisheries"]),
    ...acts(markup, 1, 40, ["unseen"]),
  ];
  return study(disk, training, test, flags);
}

/** Two levels. Only ΠΑΙΔΕΙΑ is few-shot, and one test act has an unseen label on level 2. */
export function chainStudy(disk: Workshop) {
  const chains = (count: (topic: string) => number, firstTurn: number) =>
    [...topics.keys()].flatMap((topic, index) =>
      acts(topic, count(topic), firstTurn, [index < 2 ? "economy" : "culture", topic]),
    );
  const training = chains((topic) => (topic === "ΠΑΙΔΕΙΑ" ? 8 : 16), 0);
  const test = [...chains(() => 4, 30), ...acts("taxation", 1, 40, ["economy", "customs"])];
  const labels = [
    "id\tparent",
    "economy\t",
    "culture\t",
    "fisheries\teconomy",
    "taxation\teconomy",
    "customs\teconomy",
  ];
  const table = [...labels, "ΠΑΙΔΕΙΑ\tculture", `${markup}\tculture`].join("\n");
  return study(disk, training, test, ["--labels", disk.write("labels.tsv", table)]);
}
