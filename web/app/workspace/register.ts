import type { Listed } from "./format.js";
import { distinctNames } from "./names.js";
import type { Standing } from "./reviews.js";

/** A document as it stands under one scheme. */
export interface Registered {
  document: Listed;
  /** Its name, with a number if an earlier document has that name too. */
  label: string;
  hasNamesake: boolean;
  /** It and its true copies, which have one review. The first is taken for the original. */
  copies: Registered[];
  review?: Standing;
}

const inOrder = (a: Listed, b: Listed) => a.added - b.added || a.row - b.row || (a.id < b.id ? -1 : 1);

/** The listed documents and those that only a review names, in the order added. `reviews` are by content. */
export function register(listed: Iterable<Listed>, reviews: ReadonlyMap<string, Standing>): Registered[] {
  const byId = new Map(Array.from(listed, (document) => [document.id, document]));
  for (const { latest } of reviews.values()) {
    for (const document of latest.documents) if (!byId.has(document.id)) byId.set(document.id, document);
  }
  const documents = [...byId.values()].sort(inOrder);
  const labels = distinctNames(documents.map(({ name, table }) => ({ name, group: table })));
  const shared = new Set(documents.filter(({ name }, at) => name !== labels[at]).map(({ name }) => name));

  const byContent = new Map<string, Registered[]>();
  return documents.map((document, at) => {
    const { name, content } = document;
    const copies = byContent.get(content) ?? [];
    if (content) byContent.set(content, copies);
    const review = reviews.get(content);
    const registered = { document, label: labels[at] ?? name, hasNamesake: shared.has(name), copies, review };
    copies.push(registered);
    return registered;
  });
}

/** A row of a table is known only with its table. */
export const fullName = ({ label, document: { table } }: Registered) => (table ? `${label} in ${table}` : label);
