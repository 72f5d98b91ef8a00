import { DOMParser, type Document, type Element, type Node, onErrorStopParsing, XMLSerializer } from "@xmldom/xmldom";
import type { Markup } from "./markup.js";

export type { Element };

/** A tree that can be changed and written again. The readers' trees are lighter, but forget prefixes. */
export function parseDom(text: string): Element {
  // The default would also turn U+2028 and U+0085 in users' text into line feeds.
  const normalizeLineEndings = (source: string): string => source.replace(/\r\n?/g, "\n");
  const parser = new DOMParser({ onError: onErrorStopParsing, normalizeLineEndings, locator: false });
  return parser.parseFromString(text, "text/xml").documentElement as Element;
}

export const serialise = (node: Node): string => new XMLSerializer().serializeToString(node);

const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;

/** The child elements, or those of one name. Here and below, names have no prefix. */
export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  const all = Array.from(parent?.childNodes ?? []).filter(isElement);
  return name ? all.filter((element) => element.localName === name) : all;
}

export const childOf = (parent: Element | undefined, name: string): Element | undefined => childrenOf(parent, name)[0];

/** Every element of one name, at any depth. */
export const findAll = (root: Element, name: string): Element[] => Array.from(root.getElementsByTagNameNS("*", name));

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
