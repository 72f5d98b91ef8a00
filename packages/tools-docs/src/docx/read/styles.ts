import { child, children, isOn, setting, type XmlElement } from "../../ooxml/xml.js";

/** A style and those that it is based on, the nearest first. */
export type Styles = (id: string | undefined) => XmlElement[];

const MAX_ANCESTORS = 32;

export function readStyles(root: XmlElement | undefined): Styles {
  const byId = new Map(children(root, "style").map((style) => [style.attributes.styleId, style]));
  return (id) => {
    const chain: XmlElement[] = [];
    let style = id === undefined ? undefined : byId.get(id);
    while (style && !chain.includes(style) && chain.length < MAX_ANCESTORS) {
      chain.push(style);
      style = byId.get(setting(style, "basedOn") ?? "");
    }
    return chain;
  };
}

/** A property of the first that has it, out of a paragraph or a run and then its styles. */
export function inherited(owners: readonly XmlElement[], ...path: string[]): XmlElement | undefined {
  for (const owner of owners) {
    const found = child(owner, ...path);
    if (found) return found;
  }
  return undefined;
}

/** A switch such as `<w:b/>` is on unless its value says otherwise. */
export const isSet = (flag: XmlElement | undefined): boolean => flag !== undefined && isOn(flag.attributes.val ?? "1");

/** Ids differ by language, but the names of built-in styles are always stored in English. */
export const styleName = (style: XmlElement | undefined): string => setting(style, "name")?.toLowerCase() ?? "";

/** From 1 to 6, or undefined for body text. */
export function headingLevel(paragraph: XmlElement, styles: readonly XmlElement[]): number | undefined {
  const names = styles.length > 0 ? styles.map(styleName) : [setting(paragraph, "pPr", "pStyle")?.toLowerCase() ?? ""];
  if (names[0] === "title") return 1;
  const outline = inherited([paragraph, ...styles], "pPr", "outlineLvl")?.attributes.val;
  const named = names.map((name) => /^heading ?([1-9])$/.exec(name)?.[1]).find(Boolean);
  // Outline levels count from 0, and 9 stands for body text.
  const level = outline === undefined ? Number(named) : Number.parseInt(outline, 10) + 1;
  return level >= 1 && level <= 9 ? Math.min(level, 6) : undefined;
}
