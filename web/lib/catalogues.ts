import { withText } from "./documents/text-reader.js";
import { whole } from "./options.js";
import type { CatalogueRecord } from "./types.js";

function subjectsOf({ labels }: CatalogueRecord) {
  return labels.flatMap(({ name, uri = "", assigned = true }) =>
    assigned ? { name: whole(name), uri: whole(uri) } : [],
  );
}

/** Annif's TSV, as `pandect predict --format annif` writes it. A label that has no URI is left out. */
export async function writeAnnif(records: readonly CatalogueRecord[]): Promise<Blob> {
  const labels = records.flatMap((record) => record.labels);
  if (labels.length > 0 && !labels.some(({ uri }) => uri))
    throw new Error("Annif's TSV needs URIs, and the labels have none");
  const entries = records.map((record, at) => {
    if (typeof record.text !== "string") throw new TypeError(`record ${at + 1}: Annif's TSV needs the text`);
    return { id: "", text: whole(record.text), subjects: subjectsOf(record) };
  });
  const lines = await withText(undefined, (service) => service.annifLines(entries));
  return new Blob(lines, { type: "text/tab-separated-values" });
}

/** Dublin Core in RDF/XML, as `pandect predict --format dublin-core` writes it. A record with no id gets its number. */
export async function writeDublinCore(records: readonly CatalogueRecord[]): Promise<Blob> {
  const entries = records.map((record, at) => ({
    id: whole(record.id ?? `${at + 1}`),
    text: "",
    subjects: subjectsOf(record),
  }));
  const parts = await withText(undefined, (service) => service.dublinCoreParts(entries));
  return new Blob(parts, { type: "application/rdf+xml" });
}
