// Made-up files, in the words that the made-up model knows.
import { docx, drawLines, paragraph, pdf, run } from "../package/documents.js";

export const fishing = "cod herring vessel quota catch";
export const taxes = "tax income levy deduction revenue";
export const privacy = "privacy consent controller processing personal";

export const threeFormats = async () => ({
  "quota.pdf": pdf([drawLines("This act concerns", fishing)]),
  "levy.docx": await docx(paragraph(run(`This act concerns ${taxes}`))),
  "consent.html": `<!doctype html><nav>${fishing}</nav><p>This act concerns ${privacy}`,
});
