import { expect, type Locator, type Page } from "@playwright/test";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "./axe.js";
import { test } from "./site.js";
import { chainStudy, markup, singleLabelStudy } from "./studies.js";

const figure = (page: Page, name: string) => page.getByRole("figure", { name, exact: true });
const tooltip = (place: Locator) => place.locator("[aria-label=tip]");
const cells = (table: Locator, row: string) =>
  table
    .getByRole("row")
    .filter({ has: table.page().getByRole("rowheader", { name: row }) })
    .getByRole("cell");

/** Returns everything that the report asks for or complains of, from now on. */
async function open(page: Page, url: string) {
  const events: string[] = [];
  page.on(
    "request",
    (request) => request.url() !== url && !request.url().startsWith("data:") && events.push(request.url()),
  );
  page.on("console", (message) => events.push(message.text()));
  await page.goto(url);
  await figure(page, "Test scores").locator("svg").waitFor();
  return events;
}

async function openTables(page: Page) {
  for (const summary of await page.getByText("As a table").all()) await summary.press("Enter");
}

test("a single-label report draws every figure from the study's results", async ({ page, disk }) => {
  const search = disk.write("search.json", JSON.stringify({ svm: { cost: [0.5, 2] } }));
  const { url, folder, results } = singleLabelStudy(disk, "--search", search);
  const events = await open(page, url);

  await expect(page.locator("#summary")).toContainText("68 training and 18 test documents, with 5 labels");
  await expect(page.locator("#summary")).toContainText("1 of the test documents is a copy or a draft");
  await expect(page.locator("#summary")).toContainText(
    /commonest label gets [\d.]+ for Accuracy and .* not copies, the winner gets [\d.]+ for Accuracy/,
  );
  const [, shipped] = /--model (\S+)/.exec(await page.getByText("pandect site").innerText())!;
  expect(existsSync(join(folder, shipped))).toBe(true);
  const best = Math.max(...results.map(({ validation }) => validation.mean));
  expect(results.find(({ model }) => model === shipped)?.validation.mean).toBe(best);

  await expect(figure(page, "All runs").getByRole("rowheader")).toHaveCount(16);
  await expect(cells(figure(page, "All runs"), "naive-bayes on counts").nth(1)).toHaveText(/^83\.3 [\d.]+–[\d.]+$/);
  await expect(figure(page, "One run against the others").getByRole("rowheader")).toHaveCount(15);
  for (const [name, text] of Object.entries({
    Costs: "mlp on TF-IDF",
    "McNemar's test": "1.000",
    "Class distribution": "20 + 5",
    "Tokens and sentences per class": "ΠΑΙΔΕΙΑ",
    "Commonest tokens": "herring",
    "Heaviest words per class": "cod",
    "Forest importances": "cod",
    "Top of the decision tree": "68 documents",
    "Accuracy against k": "Accuracy (%)",
    "Loss curves": "Epoch",
    "Search results": "--cost 0.5",
  })) {
    await expect(figure(page, name).locator("svg").filter({ hasText: text }).first(), name).toBeVisible();
  }

  await page.locator("#errors").getByRole("combobox").selectOption("naive-bayes on counts");
  const drawn = (name: string) => figure(page, name).locator("[aria-label=text] text");
  await expect(drawn("Confusion matrix")).toHaveText(["3", "2", "4", "4", "4", "1"]);
  await expect(drawn("Normalised confusion matrix")).toHaveText(["60", "40", "100", "100", "100", "100"]);
  await expect(cells(figure(page, "Most confident mistakes"), "tax-40")).toHaveText(["fisheries", "taxation", /%/]);
  await openTables(page);
  await expect(cells(figure(page, "Scores per class"), "fisheries")).toHaveText(["20", "5", "100.0", "60.0", "75.0"]);
  await expectAccessible(page, "the report");
  expect(events).toEqual([]);
});

test("markup stays text in the axes, the tables and the map's tooltips, and nothing can be fetched", async ({
  page,
  disk,
}) => {
  const events = await open(page, singleLabelStudy(disk, "--methods", "svm", "--features", "tfidf").url);
  const map = figure(page, "Map of the documents");
  await expect(map.locator("circle")).toHaveCount(68);
  await map.getByRole("button", { name: markup }).press("Enter");
  const highlighted = map.locator("[aria-label=dot]").nth(1).locator("circle");
  await expect(highlighted).toHaveCount(14);
  await highlighted.first().hover({ force: true });
  await expect(tooltip(map)).toContainText(markup);
  await expect(tooltip(map)).toContainText("<b>tag-");

  await expect(figure(page, "Class distribution").locator("svg")).toContainText(markup);
  await openTables(page);
  await expect(cells(figure(page, "Class distribution"), markup)).toHaveText([markup, "1", "14", "4"]);
  await expect(page.locator("img, th b")).toHaveCount(0);
  await expect(page.locator("footer pre")).toContainText("@observablehq/plot");
  expect(events).toEqual([]);

  // Without the policy, even a page from disk could fetch this.
  await expect(page.evaluate(() => fetch("data:,words"))).rejects.toThrow("Failed to fetch");
});

test("a chain's report has a table for each band and level, in the dark and on a phone", async ({ page, disk }) => {
  const { url, results } = chainStudy(disk);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 720 });
  const events = await open(page, url);
  const svm = results.find(({ method }) => method === "svm")!;
  const atRanks = [1, 3, 5].flatMap((k) => ["p", "r", "f1", "ndcg"].map((name) => `${name}@${k}`));
  const keys = ["micro_precision", "micro_recall", "micro_f1", ...atRanks];
  const bands = { "All labels": "", Frequent: "frequent_", "Few-shot": "few_", "Zero-shot": "zero_" };
  const table = (name: string) => page.getByRole("table", { name });

  for (const [level, { metrics }] of [
    ["All levels", svm],
    ["Level 2", svm.levels[1]],
  ] as const) {
    await page.getByRole("combobox", { name: "Level" }).selectOption(level);
    for (const [band, prefix] of Object.entries(bands)) {
      for (const key of keys) expect(metrics).toHaveProperty([prefix + key]);
      const expected = keys.map((key) => metrics[prefix + key]?.toFixed(1) ?? "–");
      await expect(cells(table(`${band}, ${level}`), "svm")).toHaveText(expected);
    }
  }
  await expect(table("Few-shot").getByRole("rowheader")).toHaveCount(6);
  await expect(figure(page, "Confusion matrix")).toHaveCount(0);
  await openTables(page);
  await expectAccessible(page, "the report");
  expect(events).toEqual([]);
});
