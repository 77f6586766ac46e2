import { site } from "../browser/site.js";

/** service-worker/plugin.ts writes these into the page. */
const stated = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name=pandect-${name}]`)?.content ?? "";
const urls = (name: string) =>
  stated(name)
    .split(" ")
    .map((file) => new URL(file, site).href);

/** The page's own code, and the files of ONNX Runtime, of OCR and of the lexicon, which only those who ask for them fetch. */
export const release = {
  id: stated("release"),
  code: urls("code"),
  runtime: urls("runtime"),
  ocr: urls("ocr"),
  lexicon: { url: new URL(stated("lexicon"), site).href, bytes: Number(stated("lexicon-bytes")) },
};
