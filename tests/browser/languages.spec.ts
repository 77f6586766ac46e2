import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { eurovocFile, fishing, pile } from "../cli/foreign.js";
import { expectAccessible } from "./axe.js";
import { test, type Site } from "./site.js";
import {
  assigned,
  button,
  confirm,
  documentBox,
  download,
  drop,
  expectBatch,
  goTo,
  open,
  rowOf,
  whenKeptOffline,
  whenReady,
} from "./user.js";

const fetchButton = (page: Page) => button(page, /^Fetch the lexicon \(\d.* MB\)$/).first();
const lexiconRequests = (site: Site) => site.requests.filter((path) => path.includes("lexicon"));
const offerEurovoc = (site: Site) => site.publish({ "eurovoc.pandect": readFileSync(eurovocFile) });

test("a foreign text is offered the lexicon, which is fetched once and then works offline", async ({ page, site }) => {
  await offerEurovoc(site);
  await open(page, site);
  await whenKeptOffline(page);
  const requests = site.requests.length;
  await documentBox(page).fill(fishing.fr);
  await expect(page.getByText("It seems to be in another language")).toBeVisible();
  await expect(page.getByText("but not which language").first()).toBeVisible();
  await expectAccessible(page);
  expect([site.requests.length, lexiconRequests(site)]).toEqual([requests, []]);

  await fetchButton(page).dblclick();
  await expect(assigned(page)).toContainText(/fish|catch/);
  await expect(page.getByRole("status")).toContainText("Read in French");
  await page.getByLabel("Names").selectOption({ label: "French" });
  await expect(assigned(page)).toContainText("pêche");
  await button(page, "See why, and correct").click();
  await expect(page.locator("mark", { hasText: "pêche" }).first()).toBeVisible();
  await expect(page.getByRole("region", { name: "The document's text" })).toHaveText(fishing.fr);
  expect(lexiconRequests(site)).toHaveLength(1);

  site.close();
  await goTo(page, "Paste");
  await page.reload();
  await whenReady(page);
  await documentBox(page).fill(fishing.el);
  await expect(page.getByRole("status")).toContainText("Read in Greek");
  await expect(assigned(page)).toContainText("pêche");
});

test("after a failed download, a second try classifies the list again, also once it has been taught", async ({
  page,
  site,
  disk,
}) => {
  await offerEurovoc(site);
  await open(page, site);
  await drop(
    page,
    disk.save({ "en.txt": fishing.en, "fr.txt": fishing.fr, "copy.txt": fishing.fr, "nl.txt": fishing.nl }),
  );
  await expect(page.getByText("3 documents seem to be in another language")).toBeVisible();

  const file = (await page.locator("meta[name=pandect-lexicon]").getAttribute("content"))!;
  site.replaced.set(file, { body: "cut short" });
  await fetchButton(page).click();
  await expect(page.getByRole("alert")).toContainText("The lexicon could not be fetched");
  site.replaced.delete(file);
  await fetchButton(page).click();
  await expect(rowOf(page, "nl.txt")).toContainText("Read in Dutch");
  await expect(page.getByText("to be in another language")).toHaveCount(0);
  await expect(rowOf(page, "en.txt")).not.toContainText("Read in");

  await confirm(page, "en.txt");
  await page.locator(".moved[aria-busy=false]").waitFor({ state: "attached" });
  await expect(rowOf(page, "nl.txt")).toContainText(/Read in Dutch.*(fish|catch)/);
  expect((await download(page, "Export CSV")).text).toMatch(/,language\r\n[^]*,nl\r\n/);
});

test("English categories sort a foreign pile, and leave for a catalogue as the user corrected them", async ({
  page,
  site,
  disk,
}) => {
  site.offer("topics");
  await page.goto(site.url);
  const [list] = disk.save({ "ours.csv": "name,uri\nFisheries,urn:made-up:fish\nTaxation,urn:made-up:tax\n" });
  await page.getByLabel("Open a table or SKOS file").setInputFiles(list);
  await expect(page.getByLabel("Your categories, one to a line")).toHaveValue("Fisheries\nTaxation");
  await button(page, /^Sort into/).click();
  await page.getByText("They will be sorted into").waitFor();
  await drop(page, disk.save(pile));
  await expect(page.getByText(/seems? to be in another language\.$/)).toBeVisible();
  await fetchButton(page).click();
  for (const name of Object.keys(pile)) await expect(rowOf(page, name).locator(".chip")).toHaveText(name.split("-")[0]);

  await button(page, "Taxation-de.txt").click();
  await button(page, "Accept Fisheries").click();
  await confirm(page);
  await page.getByLabel("Status").selectOption({ label: "Reviewed" });
  expect((await download(page, /^Export Annif TSV/)).text).toBe(`${pile["Taxation-de.txt"]}\t<urn:made-up:fish>\n`);
  expect((await download(page, /^Export CSV/)).text).toMatch(/,sha256,uris.*\r\n.*,urn:made-up:fish/);

  // The texts are not kept, but the reviews and the URIs are.
  await page.reload();
  await expectBatch(page, "1 reviewed");
  const { text } = await download(page, "Export Dublin Core");
  expect(text).toMatch(/Taxation-de.txt<.*\n.*rdf:about="urn:made-up:fish"><rdf:value>Fisheries</);
  await button(page, "Export Annif TSV").click();
  await expect(page.getByText("none is in the page")).toBeVisible();
});

test("a scheme with no URIs says why it has no export for Annif", async ({ page, site, disk }) => {
  site.offer("topics");
  await open(page, site);
  await drop(page, disk.save({ "cod.txt": "this act concerns cod herring vessel quota" }));
  await expect(rowOf(page, "cod.txt")).toContainText("fisheries");
  await button(page, "Export Annif TSV").click();
  await expect(page.getByText("this scheme's topics have none")).toBeVisible();
});
