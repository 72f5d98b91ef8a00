import { SaxesParser } from "saxes";
import { tooLarge } from "../document-error.js";
import { LIMITS } from "../limits.js";

/**
 * Names lose their prefixes, so Transitional, Strict and prefixed files look alike. Only the attributes that name a
 * relationship keep one, which is always `r:`, because an element can have both `id` and `r:id`.
 */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  /** The text directly inside it. For mixed content, `tail` has what follows each child. */
  text: string;
  tail: string;
}

/** What a streaming reader hears. Element names have no prefix, and attributes are as written. */
export interface XmlListener {
  open(name: string, attributes: Record<string, string>): void;
  text(text: string): void;
  close(name: string): void;
  /**
   * The usual spelling of an element that a part holds millions of. A match may be heard here whole, in place of its
   * events, which is ten times faster than parsing it. Every other spelling still goes through the parser.
   */
  shortcut?: { pattern: RegExp; hear(match: RegExpExecArray): void };
}

/** Most elements of a worksheet have one letter, and are spared the search. */
const localName = (name: string): string => (name.length === 1 ? name : name.slice(name.indexOf(":") + 1));

/** A parser that knows only XML's own five entities, so it expands and fetches nothing. It throws on bad XML. */
export function xmlParser(listener: XmlListener): { write(text: string): unknown; close(): unknown } {
  const parser = new SaxesParser({ xmlns: false, position: false } as const);
  let depth = 0;
  let written = 0;
  let tagEnd = -1;
  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > LIMITS.nesting) throw tooLarge(`its XML nests more than ${LIMITS.nesting} levels deep`);
    tagEnd = parser.position;
    listener.open(localName(name), attributes);
  });
  parser.on("text", listener.text);
  parser.on("cdata", listener.text);
  parser.on("closetag", ({ name }) => {
    depth--;
    tagEnd = parser.position;
    listener.close(localName(name));
  });
  const { shortcut } = listener;
  if (!shortcut) return parser;

  const parse = (text: string): void => {
    written += text.length;
    parser.write(text);
  };
  return {
    close: () => parser.close(),
    write(text) {
      let at = 0;
      for (const match of text.matchAll(shortcut.pattern)) {
        if (match.index > at) parse(text.slice(at, match.index));
        at = match.index;
        // Anywhere but right after a tag, the match could lie in a comment or in CDATA.
        if (tagEnd !== written) continue;
        shortcut.hear(match);
        at += match[0].length;
      }
      parse(text.slice(at));
    },
  };
}

/** A listener that builds a tree under `top`, which stands for the document itself. */
export function treeBuilder(): XmlListener & { top: XmlElement } {
  const top = element("");
  const parents: XmlElement[] = [];
  const relationshipPrefixes = new Set(["r"]);
  let current = top;
  let count = 0;
  return {
    top,
    open(name, written) {
      if (++count > LIMITS.treeElements) throw tooLarge(`a part has more than ${LIMITS.treeElements} elements`);
      const opened = element(name);
      for (const key in written) {
        if (key.startsWith("xmlns:") && written[key]?.endsWith("/relationships")) {
          relationshipPrefixes.add(localName(key));
        }
      }
      for (const key in written) {
        const prefix = key.slice(0, Math.max(key.indexOf(":"), 0));
        if (prefix === "xmlns") continue;
        opened.attributes[relationshipPrefixes.has(prefix) ? `r:${localName(key)}` : localName(key)] = written[key];
      }
      current.children.push(opened);
      parents.push(current);
      current = opened;
    },
    text(text) {
      const previous = current.children.at(-1);
      if (previous) previous.tail += text;
      else current.text += text;
    },
    close() {
      current = parents.pop() ?? top;
      if (current.children.at(-1)?.name === "AlternateContent") chooseAlternative(current.children);
    },
  };
}

/** Office writes new features twice, the second time for older programs. One copy takes the place of both. */
function chooseAlternative(siblings: XmlElement[]): void {
  const chosen = siblings.pop()?.children.find((branch) => branch.children.length > 0);
  for (const node of chosen?.children ?? []) siblings.push(node);
}

const element = (name: string): XmlElement => ({ name, attributes: {}, children: [], text: "", tail: "" });

/** The root element of a text. */
export function parseXml(text: string): XmlElement {
  const builder = treeBuilder();
  const parser = xmlParser(builder);
  parser.write(text);
  parser.close();
  return builder.top.children[0] ?? builder.top;
}

/** Follows a path of names, taking the first child at each step. */
export function child(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((node, name) => node?.children.find((candidate) => candidate.name === name), parent);
}

export function children(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((candidate) => candidate.name === name) ?? [];
}

/** The outermost elements with any of these names, at any depth, in order. */
export function descendants(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  const found: XmlElement[] = [];
  const visit = (node: XmlElement): void => {
    if (names.includes(node.name)) found.push(node);
    else node.children.forEach(visit);
  };
  parent?.children.forEach(visit);
  return found;
}

/** The `val` attribute at the end of a path, where OOXML keeps most settings. */
export function setting(parent: XmlElement | undefined, ...path: string[]): string | undefined {
  return child(parent, ...path)?.attributes.val;
}

/** Reads an XML boolean, in any of its spellings. */
export const isOn = (value: string | undefined): boolean => value === "1" || value === "true" || value === "on";

/** Reads a whole number, and keeps it between two bounds. Anything else gives the lower one. */
export function bounded(value: string | undefined, least: number, most: number): number {
  return Math.min(Math.max(Math.trunc(Number(value)) || 0, least), most);
}
