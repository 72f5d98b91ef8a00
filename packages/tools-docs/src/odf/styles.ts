import { child, descendants, type XmlElement } from "../ooxml/xml.js";
import type { Format } from "../read/runs.js";

/** The styles of an OpenDocument file, by name. */
export interface Styles {
  /** A setting of a style, or of one that it builds on. */
  setting(name: string | undefined, properties: string, attribute: string): string | undefined;
  format(name: string | undefined): Format;
  /** How a list is marked at a level, from 0. */
  listLevel(name: string | undefined, level: number): XmlElement | undefined;
}

const MAX_PARENTS = 20;

export function readStyles(...roots: (XmlElement | undefined)[]): Styles {
  const all = roots.flatMap((root) => root?.children ?? []).filter(({ name }) => name.endsWith("styles"));
  const named = (kind: string): Map<string | undefined, XmlElement> =>
    new Map(all.flatMap((list) => descendants(list, kind)).map((style) => [style.attributes.name ?? "", style]));
  const [styles, lists, outline] = [named("style"), named("list-style"), [...named("outline-style").values()][0]];

  const setting: Styles["setting"] = (name, properties, attribute) => {
    let style = styles.get(name);
    for (let step = 0; style && step < MAX_PARENTS; step++, style = styles.get(style.attributes["parent-style-name"])) {
      const value = child(style, `${properties}-properties`)?.attributes[attribute];
      if (value !== undefined) return value;
    }
    return undefined;
  };
  const formats = new Map<string | undefined, Format>();
  return {
    setting,
    listLevel: (name, level) => (name === undefined ? outline : lists.get(name))?.children[level],
    format(name) {
      const known = formats.get(name);
      if (known) return known;
      const of = (attribute: string): string | undefined => setting(name, "text", attribute);
      const position = of("text-position") ?? "";
      // Of these two, LibreOffice writes only the one that differs from the text around.
      const line = of("text-line-through-style") ?? of("text-line-through-type");
      const raised = position.startsWith("super") ? 1 : position.startsWith("sub") ? -1 : Number.parseFloat(position);
      const format: Format = {
        ...(of("font-weight") && { bold: of("font-weight") === "bold" }),
        ...(of("font-style") && { italic: of("font-style") === "italic" }),
        ...(line && { strike: line !== "none" }),
        ...(of("display") === "none" && { hidden: true }),
        ...(position && { script: raised > 0 ? "super" : raised < 0 ? "sub" : undefined }),
      };
      formats.set(name, format);
      return format;
    },
  };
}
