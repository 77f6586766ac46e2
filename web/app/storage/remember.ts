import { effect, signal } from "@preact/signals";
import { insertDocuments, isDocument, shownEntries, showNow } from "../batch/entries.js";
import { pacer } from "../pace.js";
import { allReviews } from "../review/reviews.js";
import { restoreAssigning } from "../schemes/assigning.js";
import { ownScheme } from "../schemes/own.js";
import { ownSchemes, type Scheme } from "../schemes/schemes.js";
import { wantedLanguage } from "../schemes/taxonomy.js";
import { storagePrefix } from "../site.js";
import { restoreModes } from "../transformer/modes.js";
import { database } from "./database.js";

/** Whether the user has asked for documents' text and their own models to be stored. */
export const remembering = signal(false);

const documentsToAWrite = 50;

const storedDocuments = new Set<string>();
const storedModels = new Map<string, Scheme>();
let documentsNumbered = 0;

// Without this, a second tab would go on storing text after the user had said to stop.
const otherTabs = new BroadcastChannel(`${storagePrefix}remember`);
otherTabs.onmessage = ({ data }: MessageEvent<boolean>) => {
  follow(data);
};

/** Every tab clears the stores, since one may have written to them before it heard. */
function follow(wish: boolean): void {
  remembering.value = wish;
  if (wish) return;
  storedDocuments.clear();
  storedModels.clear();
  database.clear("documents");
  database.clear("models");
}

export function setRemembering(wish: boolean): void {
  database.write("settings", [{ key: "remember", value: wish }]);
  otherTabs.postMessage(wish);
  follow(wish);
}

async function storeDocuments(): Promise<void> {
  const documents = shownEntries.value.filter(isDocument);
  const listed = new Set(documents.map(({ key }) => key));
  const gone = [...storedDocuments].filter((key) => !listed.has(key));
  for (const key of gone) storedDocuments.delete(key);
  database.remove("documents", gone);

  const added = documents
    .filter(({ key }) => !storedDocuments.has(key))
    .map(({ key, name, table, fingerprint, text, warnings }) => {
      return { key, name, table, fingerprint, text, warnings, order: documentsNumbered++ };
    });
  for (const { key } of added) storedDocuments.add(key);
  const breathe = pacer();
  for (let start = 0; start < added.length; start += documentsToAWrite) {
    const stillWanted = added.slice(start, start + documentsToAWrite).filter(({ key }) => storedDocuments.has(key));
    database.write("documents", stillWanted);
    await breathe();
  }
}

async function storeModels(): Promise<void> {
  const offered = ownSchemes.value;
  const gone = [...storedModels.keys()].filter((key) => !offered.some((own) => own.key === key));
  for (const key of gone) storedModels.delete(key);
  database.remove("models", gone);

  const added = offered.filter((own) => storedModels.get(own.key) !== own);
  for (const own of added) storedModels.set(own.key, own);
  for (const own of added) {
    const file = await new Response(own.source).arrayBuffer();
    const { key, title, isTransformer, readsWords } = own;
    if (storedModels.get(key) === own) database.write("models", [{ key, title, file, isTransformer, readsWords }]);
  }
}

/** Brings back what earlier visits stored, and keeps it up to date from then on. Returns the scheme last chosen. */
export async function restore(): Promise<unknown> {
  await database.open();
  const [reviews, documents, models, settingRows] = await Promise.all([
    database.read("reviews"),
    database.read("documents"),
    database.read("models"),
    database.read("settings"),
  ]);
  const settings = new Map(settingRows.map(({ key, value }) => [key, value]));

  allReviews.value = new Map(reviews.map((review) => [review.key, review]));
  documents.sort((a, b) => a.order - b.order);
  insertDocuments(documents.map((document) => ({ ...document, kind: "document" })));
  showNow();
  ownSchemes.value = models.map(({ title, file, isTransformer, readsWords }) =>
    ownScheme(title, new Blob([file]), isTransformer, readsWords),
  );
  restoreModes(settingRows);
  restoreAssigning(settingRows);
  wantedLanguage.value = String(settings.get("language") ?? "");
  remembering.value = settings.get("remember") === true;

  documentsNumbered = (documents.at(-1)?.order ?? 0) + 1;
  for (const { key } of documents) storedDocuments.add(key);
  for (const own of ownSchemes.value) storedModels.set(own.key, own);
  for (const store of [storeDocuments, storeModels]) {
    effect(() => {
      if (remembering.value) void store();
    });
  }
  return settings.get("scheme");
}
