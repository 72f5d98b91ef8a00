import { DOMParser, type Document, type Element, type Node, onErrorStopParsing, XMLSerializer } from "@xmldom/xmldom";
import type { Markup } from "./markup.js";

export type { Element };

/** Namespaces by their prefixes. */
type Scope = Record<string, string>;

/**
 * A tree takes fifty times the memory of its text. So an element may be folded: it is empty, and stands for XML that is
 * parsed when a function of this file first looks into it. Until then, it is written back as the same characters.
 */
const folds = new WeakMap<Node, { xml: string; xmlns: Scope }>();

/** A tree that can be changed and written again. The readers' trees are lighter, but forget prefixes. */
export function parseDom(text: string, xmlns: Scope = {}): Element {
  // The default would also turn U+2028 and U+0085 in users' text into line feeds.
  const normalizeLineEndings = (source: string): string => source.replace(/\r\n?/g, "\n");
  const parser = new DOMParser({ onError: onErrorStopParsing, normalizeLineEndings, locator: false, xmlns });
  return parser.parseFromString(text, "text/xml").documentElement as Element;
}

/** Lets an element stand for some XML, in place of what it holds. */
export function fold(element: Element, xml: string): void {
  while (element.lastChild) element.removeChild(element.lastChild);
  folds.set(element, { xml, xmlns: scopeOf(element.parentNode) });
}

/** Folds an element as it now stands. */
export function refold(element: Element): void {
  const scope = scopeOf(element.parentNode);
  // On its own, an element declares again the prefixes that those around it have declared.
  const redeclared = / xmlns:([\w.-]+)="([^"]*)"(?<=<[^<>]*)/g;
  const xml = serialise(element).replace(redeclared, (all, prefix, uri) => (scope[prefix] === uri ? "" : all));
  fold(element, xml);
}

export const foldedXml = (node: Node): string | undefined => folds.get(node)?.xml;

export function unfold(element: Element): Element {
  const folded = folds.get(element);
  if (!folded) return element;
  folds.delete(element);
  const parsed = (element.ownerDocument as Document).importNode(parseDom(folded.xml, folded.xmlns), true);
  for (const { namespaceURI, name, value } of Array.from(parsed.attributes)) {
    element.setAttributeNS(namespaceURI, name, value);
  }
  for (const node of Array.from(parsed.childNodes)) element.appendChild(node);
  return element;
}

const scopes = new WeakMap<Node, Scope>();

/** The prefixes that are declared on an element or around it. */
function scopeOf(node: Node | null): Scope {
  if (!node || !isElement(node)) return {};
  const known = scopes.get(node);
  if (known) return known;
  const own = Array.from(node.attributes).filter(({ name }) => /^xmlns(:|$)/.test(name));
  const outer = scopeOf(node.parentNode);
  const scope =
    own.length > 0 ? { ...outer, ...Object.fromEntries(own.map((a) => [a.name.slice(6), a.value])) } : outer;
  scopes.set(node, scope);
  return scope;
}

/** XML cannot hold this character, so it can mark the place of a folded element. */
const FOLD_MARK = "\0";

/** A node's XML, in pieces. */
export function* serialised(node: Node): Generator<string> {
  const folded: string[] = [];
  const nodeFilter = (inner: Node): Node => {
    const xml = foldedXml(inner);
    if (xml === undefined) return inner;
    folded.push(xml);
    return (inner.ownerDocument as Document).createTextNode(FOLD_MARK);
  };
  for (const [index, piece] of new XMLSerializer().serializeToString(node, { nodeFilter }).split(FOLD_MARK).entries()) {
    yield piece;
    yield folded[index] ?? "";
  }
}

export const serialise = (node: Node): string => foldedXml(node) ?? [...serialised(node)].join("");

const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;

/** The child elements, or those of one name. Here and below, names have no prefix. */
export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  const found: Element[] = [];
  for (let node = parent && unfold(parent).firstChild; node; node = node.nextSibling) {
    if (isElement(node) && (!name || node.localName === name)) found.push(node);
  }
  return found;
}

export const childOf = (parent: Element | undefined, name: string): Element | undefined => childrenOf(parent, name)[0];

/** Every element of some names, at any depth. `*` stands for any name. */
export function findAll(root: Element, ...names: string[]): Element[] {
  const isAny = names.includes("*");
  const tag = new RegExp(`[^]<(?:[\\w.-]+:)?(?:${isAny ? "\\w+" : names.join("|")})[\\s/>]`);
  const all = descend(root, (xml) => tag.test(xml));
  return [...all].filter(({ localName }) => isAny || names.includes(localName ?? ""));
}

/** The elements within one, in order. A folded one is looked into only if its XML passes a test. */
export function* descend(root: Element, mayHold: (xml: string, folded: Element) => boolean): Generator<Element> {
  const pending = [root];
  for (let element = pending.pop(); element; element = pending.pop()) {
    const xml = foldedXml(element);
    const inner = xml === undefined || mayHold(xml, element) ? childrenOf(element) : [];
    if (element !== root) yield element;
    for (const next of inner.reverse()) pending.push(next);
  }
}

/** The outermost elements of some names within one, such as the rows of a table but not those of a table in it. */
export function outermost(parent: Element, ...names: string[]): Element[] {
  return childrenOf(parent).flatMap((inner) =>
    names.includes(inner.localName ?? "") ? inner : outermost(inner, ...names),
  );
}

/** The nearest element of one name that holds this one. */
export function ancestor(element: Element, name: string): Element | undefined {
  const parent = element.parentNode;
  if (!parent || !isElement(parent)) return undefined;
  return parent.localName === name ? parent : ancestor(parent, name);
}

/** A new element with the namespace and prefix of `kin`, whichever the file uses. */
export function createLike(kin: Element, name: string, attributes: Record<string, string | number> = {}): Element {
  const owner = kin.ownerDocument as Document;
  const element = owner.createElementNS(kin.namespaceURI, kin.prefix ? `${kin.prefix}:${name}` : name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** Makes an element for the document of `kin`. The markup declares its own prefixes. */
export const adopt = (kin: Element, { markup }: Markup): Element =>
  (kin.ownerDocument as Document).importNode(parseDom(markup), true);

export function insertAfter(anchor: Node, ...nodes: Node[]): void {
  // xmldom would tie a loop if a node were put before itself.
  nodes.forEach(detach);
  const next = anchor.nextSibling;
  for (const node of nodes) anchor.parentNode?.insertBefore(node, next);
}

export function detach(node: Node | undefined): void {
  node?.parentNode?.removeChild(node);
}

/** The child of one name. If it is missing, it is made after the last of those that the schema puts `before` it. */
export function ensureChild(parent: Element, name: string, before: string[]): Element {
  const found = childOf(parent, name);
  if (found) return found;
  const made = createLike(parent, name);
  const previous = childrenOf(parent).findLast((element) => before.includes(element.localName ?? ""));
  parent.insertBefore(made, previous ? previous.nextSibling : parent.firstChild);
  return made;
}
