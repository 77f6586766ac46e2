// What a user sees and does in the page.
import { expect, type Page, type Worker } from "@playwright/test";
import { readFileSync } from "node:fs";
import { plantedFault } from "./site.js";

export const documentBox = (page: Page) => page.getByRole("textbox", { name: "Document" });
export const assigned = (page: Page) => page.getByRole("list", { name: "Assigned" });
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const tableRows = (page: Page) => page.getByRole("table", { name: "Documents" }).locator("tbody tr");
export const rowOf = (page: Page, name: string) => tableRows(page).filter({ hasText: name });
export const filedUnder = (page: Page) => page.getByRole("status").filter({ hasText: "Filed under" });

export const whenReady = (page: Page) => page.getByText("Topics appear here").waitFor();
export const whenKeptOffline = (page: Page) => page.getByText("Ready to work offline").waitFor();

export async function open(page: Page, { url }: { url: string }) {
  await page.goto(`${url}#paste`);
  await whenReady(page);
}

export const goTo = (page: Page, section: string) =>
  page.getByRole("navigation").getByRole("link", { name: section }).click();

/** Drags files or folders from the disk, as the system would. */
export async function drop(page: Page, files: string[]) {
  const session = await page.context().newCDPSession(page);
  const drag = { x: 100, y: 200, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, ...drag });
  }
  await session.detach();
}

export const expectBatch = (page: Page, summary: string) => expect(page.getByRole("status")).toContainText(summary);

/** Opens a document, rejects one topic, adds another, confirms, and goes back to the table. */
export async function correct(page: Page, name: string, wrong: string, right: string) {
  await button(page, name).click();
  await button(page, `Reject ${wrong}`).click();
  await page.getByRole("combobox", { name: "Add a topic" }).fill(right);
  await page.getByRole("option", { name: right }).first().click();
  await expect(filedUnder(page)).toHaveText(`Filed under: ${right}`);
  await confirm(page);
}

export async function confirm(page: Page, name?: string) {
  if (name) await button(page, name).click();
  await button(page, "Confirm and go on").click();
  await goTo(page, "Documents");
}

/** Presses a button that saves a file. */
export async function download(page: Page, name: string | RegExp) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const bytes = readFileSync(await file.path());
  return { name: file.suggestedFilename(), bytes, text: bytes.toString() };
}

export async function exportedRows(page: Page) {
  const { text } = await download(page, "Export JSON Lines");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export async function goToExamples(page: Page) {
  await goTo(page, "Start");
  await page.getByRole("link", { name: "start from files that are sorted already" }).click();
}

export async function trainOn(page: Page, files: string[]) {
  await goToExamples(page);
  await drop(page, files);
  await trainNow(page);
}

/** Ends at the model that the examples have taught. */
export async function trainNow(page: Page) {
  await button(page, /^Learn from/).click();
  await goTo(page, "Model");
  await page.getByRole("heading", { name: "How well it does" }).waitFor();
}

export const schemeChoice = (page: Page) => page.getByLabel("Filing scheme");
export const chosenScheme = (page: Page) => schemeChoice(page).getByRole("option", { selected: true });
export const remember = (page: Page) => page.getByLabel("Also remember my documents' text");

/** Whether the page would ask before it is closed. */
export const wouldAsk = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

/** How many encrypted parcels of texts or of models are stored. */
export async function parcelsOf(page: Page, shelf: "text" | "model") {
  const { origins } = await page.context().storageState({ indexedDB: true });
  const [{ stores }] = (origins[0] as unknown as { indexedDB: { stores: { name: string; records: [] }[] }[] })
    .indexedDB;
  return stores.find(({ name }) => name === shelf)!.records.length;
}

export async function erase(page: Page) {
  await goTo(page, "Privacy");
  await button(page, "Erase everything").click();
  await button(page, "Erase now").click();
  await expect(page.getByRole("heading")).toHaveText("Everything is erased");
}

/** The worker's next answer is lost, and an uncaught error comes in its place. */
export const breakWorker = (worker: Worker) =>
  worker.evaluate((message) => {
    self.postMessage = () => reportError(new Error(message));
  }, plantedFault);

/** Renames the chosen list of categories, and ends under Model. */
export async function retitle(page: Page, title: string) {
  await goTo(page, "Documents");
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByLabel("The list's name").fill(title);
  await page.keyboard.press("Enter");
  await goTo(page, "Model");
}
