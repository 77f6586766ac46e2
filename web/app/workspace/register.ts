import type { Listed } from "./format.js";
import { distinctNames } from "./names.js";

/** A document as it stands among the others. */
export interface Registered {
  document: Listed;
  /** Its name, with a number if an earlier document has that name too. */
  label: string;
  hasNamesake: boolean;
  /** It and its true copies, which have one review. The first is taken for the original. */
  copies: Registered[];
}

const byPath = new Intl.Collator("en", { numeric: true });
const pathOf = ({ name, table }: Listed) => table || name;

/** The files inside another were added with it. */
const inOrder = (a: Listed, b: Listed) =>
  a.added - b.added ||
  (pathOf(a) === pathOf(b) ? 0 : byPath.compare(pathOf(a), pathOf(b))) ||
  a.row - b.row ||
  (a.id < b.id ? -1 : 1);

/** In the order added. Of two records of one document, the later counts. */
export function register(records: Listed[]): Registered[] {
  const documents = [...new Map(records.map((document) => [document.id, document])).values()].sort(inOrder);
  const labels = distinctNames(documents.map(({ name, table }) => ({ name, group: table })));
  const shared = new Set(documents.filter(({ name }, at) => name !== labels[at]).map(({ name }) => name));

  const byContent = new Map<string, Registered[]>();
  return documents.map((document, at) => {
    const { name, content } = document;
    const copies = byContent.get(content) ?? [];
    if (content) byContent.set(content, copies);
    const registered = { document, label: labels[at] ?? name, hasNamesake: shared.has(name), copies };
    copies.push(registered);
    return registered;
  });
}

/** A row of a table is known only with its table. */
export const fullName = ({ label, document: { table } }: Registered) => (table ? `${label} in ${table}` : label);
