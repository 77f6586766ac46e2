import { effect, signal } from "@preact/signals";
import { insertDocuments, isDocument, shownEntries, showNow } from "../batch/entries.js";
import { allReviews } from "../review/reviews.js";
import { ownSchemes, type Scheme } from "../schemes/schemes.js";
import { wantedLanguage } from "../schemes/taxonomy.js";
import { storagePrefix } from "../site.js";
import { database } from "./database.js";

/** Whether the user has asked for documents' text and their own models to be stored. */
export const remembering = signal(false);

const storedDocuments = new Set<string>();
const storedModels = new Set<Scheme>();

// Without this, a second tab would go on storing text after the user had said to stop.
const otherTabs = new BroadcastChannel(`${storagePrefix}remember`);
otherTabs.onmessage = ({ data }: MessageEvent<boolean>) => {
  remembering.value = data;
};

export function setRemembering(value: boolean): void {
  remembering.value = value;
  otherTabs.postMessage(value);
  database.write("settings", [{ key: "remember", value }]);
  if (value) return;
  database.clear("documents");
  database.clear("models");
}

function storeDocuments(): void {
  const documents = shownEntries.value.filter(isDocument);
  const listed = new Set(documents.map(({ key }) => key));
  const gone = [...storedDocuments].filter((key) => !listed.has(key));
  const added = documents
    .map(({ key, name, table, fingerprint, text }, order) => ({ key, name, table, fingerprint, text, order }))
    .filter(({ key }) => !storedDocuments.has(key));
  for (const key of gone) storedDocuments.delete(key);
  for (const { key } of added) storedDocuments.add(key);
  if (gone.length > 0) database.remove("documents", gone);
  if (added.length > 0) database.write("documents", added);
}

async function storeModel(own: Scheme): Promise<void> {
  if (storedModels.has(own) || typeof own.source === "string") return;
  storedModels.add(own);
  const file = await own.source.arrayBuffer();
  if (remembering.value) database.write("models", [{ key: own.key, title: own.title, file }]);
}

function keepStored(): void {
  if (remembering.value) {
    storeDocuments();
    for (const own of ownSchemes.value) void storeModel(own);
  } else {
    storedDocuments.clear();
    storedModels.clear();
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
  insertDocuments(documents.map((document) => ({ ...document, kind: "document", warnings: [] })));
  showNow();
  ownSchemes.value = models.map(({ key, title, file }) => {
    return { key, title, bytes: file.byteLength, source: new Blob([file]) };
  });
  wantedLanguage.value = String(settings.get("language") ?? "");
  remembering.value = settings.get("remember") === true;

  for (const { key } of documents) storedDocuments.add(key);
  for (const own of ownSchemes.value) storedModels.add(own);
  effect(keepStored);
  return settings.get("scheme");
}
