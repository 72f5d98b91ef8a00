import { ParseOption, XmlDocument, XmlElement, type XmlNode, XmlParseError } from "libxml2-wasm";
import { clip, counted, listing } from "../wording.js";

/** Entities are expanded within the parser's own bounds, and none is fetched. */
const PARSING = ParseOption.XML_PARSE_NOENT | ParseOption.XML_PARSE_NO_XXE | ParseOption.XML_PARSE_IGNORE_ENC;
/** A start tag, or a section whose text only looks like markup. */
const MARKUP = /<!\[CDATA\[.*?(?:\]\]>|$)|<!--.*?(?:-->|$)|(<[^!?/<>][^<>]*>)/gs;
const DEFAULT_NAMESPACE = /\sxmlns\s*=\s*("[^"]*"|'[^']*')/;
const PREFIX = /\sxmlns:([^\s=]+)\s*=\s*["']([^"']+)/g;

/** In XPath, `//item` would miss an item in a default namespace, which nobody expects. So those are dropped. */
function parse(text: string): XmlDocument {
  const plain = text
    .trimStart()
    .replace(MARKUP, (markup, tag?: string) => tag?.replace(DEFAULT_NAMESPACE, "") ?? markup);
  try {
    return XmlDocument.fromString(plain, { option: PARSING });
  } catch (error) {
    const [fault] = error instanceof XmlParseError ? error.details : [];
    const cause = fault ? `${fault.message.trim()}, at line ${fault.line}` : "it is empty";
    throw new Error(`This is not valid XML: ${cause}.`, { cause: error });
  }
}

const show = (node: XmlNode): string => (node instanceof XmlElement ? node.toString({ format: false }) : node.content);

export function run({ text, query }: { text: string; query: string }): string {
  const document = parse(text);
  const namespaces = Object.fromEntries(
    Array.from(text.matchAll(PREFIX), ([, prefix, uri]) => [prefix, uri]).reverse(),
  );
  const found = document.eval(query.trim() === "/" ? "/*" : query, namespaces);
  if (typeof found === "number") return String(Number(found.toPrecision(15)));
  if (!Array.isArray(found)) return clip(String(found), "Ask for less.");
  if (found.length > 0) return listing(counted(found.length, "match", "matches"), found, show);
  const { prefix, name } = document.root;
  const prefixes = Object.keys(namespaces).join(", ");
  return `No match. The root is <${prefix && `${prefix}:`}${name}>.${prefixes && ` A name may need its prefix: ${prefixes}.`}`;
}
