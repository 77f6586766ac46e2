import { Tokenizer } from "htmlparser2";

const ignore = () => undefined;

/**
 * A page's tags and texts as they stand. No page is built, so nothing can be loaded or run. Each token ends with a zero
 * and begins with its kind: `<` and `/` for tags, `@` and `=` for an attribute's name and value, and `"` for text.
 */
export function htmlTokens(utf8: Uint8Array): Uint8Array {
  const html = new TextDecoder().decode(utf8);
  const tokens: string[] = [];
  const nameAt = (start: number, end: number) => html.slice(start, end).toLowerCase();
  let [tag, value] = ["", ""];
  const tokenizer = new Tokenizer(
    { recognizeSelfClosing: true },
    {
      onopentagname: (start, end) => tokens.push(`<${(tag = nameAt(start, end))}`),
      onattribname: (start, end) => tokens.push(`@${nameAt(start, end)}`),
      onattribdata: (start, end) => (value += html.slice(start, end)),
      onattribentity: (code) => (value += String.fromCodePoint(code)),
      onattribend() {
        tokens.push(`=${value}`);
        value = "";
      },
      // EUR-Lex serves XHTML, where <td/> and <script/> are whole elements.
      onselfclosingtag: () => tokens.push(`/${tag}`),
      onclosetag: (start, end) => tokens.push(`/${nameAt(start, end)}`),
      ontext: (start, end) => tokens.push(`"${html.slice(start, end)}`),
      ontextentity: (code) => tokens.push(`"${String.fromCodePoint(code)}`),
      onopentagend: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return new TextEncoder().encode([...tokens, ""].join("\0"));
}
