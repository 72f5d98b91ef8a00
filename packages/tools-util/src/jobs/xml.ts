import fontoxpath from "fontoxpath";
import { Attr, type Document, Element, Node, parseXmlDocument, serializeToWellFormedString } from "slimdom";
import { counted, listing } from "../wording.js";

const { evaluateXPath } = fontoxpath;

/** Every prefix that the document declares. The first default namespace needs none, as people expect. */
function namespacesOf({ documentElement }: Document): Map<string, string> {
  const found = new Map<string, string>();
  const elements = documentElement ? [documentElement] : [];
  for (const element of elements) {
    for (const { prefix, name, localName, value } of element.attributes) {
      const declared = name === "xmlns" ? "" : prefix === "xmlns" ? localName : undefined;
      if (declared !== undefined && !found.has(declared)) found.set(declared, value);
    }
    for (const child of element.children) elements.push(child);
  }
  return found;
}

function show(item: unknown): string {
  if (item instanceof Attr) return item.value;
  if (item instanceof Element) return serializeToWellFormedString(item);
  if (item instanceof Node) return item.textContent ?? serializeToWellFormedString(item);
  return typeof item === "object" ? JSON.stringify(item) : String(item);
}

/** The parser fetches no external entity, and refuses entities that expand without bound. */
export function run({ text, query }: { text: string; query: string }): string {
  const document = parseXmlDocument(text.trimStart());
  const namespaces = namespacesOf(document);
  const items = evaluateXPath(query, document, null, null, evaluateXPath.ALL_RESULTS_TYPE, {
    namespaceResolver: (prefix) => namespaces.get(prefix) ?? null,
  });
  if (items.length > 0) return listing(counted(items.length, "match", "matches"), items, show);
  return `No match. The root is <${document.documentElement?.nodeName}>. For a name in any namespace, write //*:name.`;
}
