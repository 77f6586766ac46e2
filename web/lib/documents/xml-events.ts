import type { XmlEvent } from "#wasm/readers";
import { Parser } from "htmlparser2";

const xmlNamespace = "http://www.w3.org/XML/1998/namespace";
const longestEntity = 300;

interface Scope {
  spaces: ReadonlyMap<string, string>;
  language: string;
  base: string;
}

/** RDF often abbreviates URIs by entities of its own. Only short, plain ones count, so none can multiply or open a file. */
function withOwnEntities(xml: string): string {
  const declared = xml.slice(0, 2 ** 16).matchAll(/<!ENTITY\s+([\w.-]+)\s+(?:"([^"<&]*)"|'([^'<&]*)')\s*>/g);
  const entities = new Map(Array.from(declared, ([, name, double, single]) => [name, double ?? single ?? ""]));
  return xml.replace(/&([\w.-]+);/g, (reference, name: string) => {
    const value = entities.get(name);
    return value !== undefined && value.length <= longestEntity ? value : reference;
  });
}

function scopeOf(attributes: Record<string, string>, outer: Scope): Scope {
  const declared = Object.entries(attributes).filter(([name]) => /^xmlns(:|$)/.test(name));
  const own = declared.map(([name, uri]): [string, string] => [name.slice("xmlns:".length), uri]);
  const base = attributes["xml:base"];
  return {
    spaces: own.length > 0 ? new Map([...outer.spaces, ...own]) : outer.spaces,
    language: attributes["xml:lang"] ?? outer.language,
    base:
      base === undefined
        ? outer.base
        : outer.base && URL.canParse(base, outer.base)
          ? new URL(base, outer.base).href
          : base,
  };
}

function expanded(name: string, { spaces }: Scope): string {
  const colon = name.indexOf(":");
  return (spaces.get(name.slice(0, Math.max(colon, 0))) ?? "") + name.slice(colon + 1);
}

/** What the core's reader of RDF/XML takes. Throws if the file is cut short. */
export function xmlEvents(xml: string): XmlEvent[] {
  const top: Scope = { spaces: new Map([["xml", xmlNamespace]]), language: "", base: "" };
  const scopes: Scope[] = [];
  const events: XmlEvent[] = [];
  const handlers = {
    onopentag(name: string, given: Record<string, string>) {
      const scope = scopeOf(given, scopes.at(-1) ?? top);
      scopes.push(scope);
      const attributes = Object.entries(given).map(([key, value]): [string, string] => [
        key.includes(":") ? expanded(key, scope) : key,
        value,
      ]);
      events.push({ name: expanded(name, scope), language: scope.language, base: scope.base, attributes });
    },
    ontext(text: string) {
      if (text.trim() || typeof events.at(-1) === "string") events.push(text);
    },
    onclosetag() {
      scopes.pop();
      events.push(null);
    },
  };
  new Parser(handlers, { xmlMode: true }).write(withOwnEntities(xml));
  if (scopes.length > 0) throw new Error("the XML cannot be read: it ends before its elements do");
  return events;
}
