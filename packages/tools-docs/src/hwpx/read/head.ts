import { bounded, child, children, descendants, type XmlElement } from "../../ooxml/xml.js";
import { numeral } from "../../read/numerals.js";
import type { Format } from "../../read/runs.js";

const NUMERALS: Record<string, string | undefined> = {
  CIRCLED_DIGIT: "decimalEnclosedCircle",
  ROMAN_CAPITAL: "upperRoman",
  ROMAN_SMALL: "lowerRoman",
  LATIN_CAPITAL: "upperLetter",
  LATIN_SMALL: "lowerLetter",
  CIRCLED_LATIN_CAPITAL: "circledCapital",
  // Files also have this misspelling.
  CIRCLED_LATIN_CAPTION: "circledCapital",
  CIRCLED_LATIN_SMALL: "circledLetter",
  HANGUL_SYLLABLE: "ganada",
  CIRCLED_HANGUL_SYLLABLE: "circledGanada",
  HANGUL_JAMO: "chosung",
  CIRCLED_HANGUL_JAMO: "circledChosung",
  HANGUL_PHONETIC: "koreanCounting",
  IDEOGRAPH: "chineseCounting",
  CIRCLED_IDEOGRAPH: "ideographEnclosedCircle",
};
const DEEPEST = 9;

/** The formats that paragraphs and runs name by id. */
export interface Head {
  format(run: XmlElement): Format;
  /** Counts a paragraph, and tells its place in the outline or in a list. A section names its outline's numbering. */
  place(
    paragraph: XmlElement,
    outlineId: string | undefined,
  ): { isHeading: boolean; level: number; marker?: string } | undefined;
}

/** A numbering's levels, from 0. The file counts them from 1, and need not list them all. */
function levelsOf(numbering: XmlElement | undefined): (XmlElement | undefined)[] {
  const levels: XmlElement[] = [];
  children(numbering, "paraHead").forEach((node, at) => {
    levels[bounded(node.attributes.level ?? String(at + 1), 1, DEEPEST + 1) - 1] = node;
  });
  return levels;
}

export function readHead(root: XmlElement | undefined): Head {
  const byId = (name: string): Map<string | undefined, XmlElement> =>
    new Map(descendants(root, name).map((node) => [node.attributes.id, node]));
  const [characters, paragraphs, numberings] = [byId("charPr"), byId("paraPr"), byId("numbering")];
  const counters = new Map<string | undefined, number[]>();

  function count(id: string | undefined, level: number): string {
    const levels = levelsOf(numberings.get(id));
    const startOf = (at: number): number => bounded(levels[at]?.attributes.start, 1, 1e9);
    const counts = (counters.get(id) ?? []).slice(0, level + 1);
    counts[level] = (counts[level] ?? startOf(level) - 1) + 1;
    counters.set(id, counts);
    const written = (at: number): string =>
      numeral(counts[at] ?? startOf(at), NUMERALS[levels[at]?.attributes.numFormat ?? ""]);
    const path = Array.from({ length: level + 1 }, (_, at) => written(at)).join(".");
    const pattern = levels[level]?.text ?? "";
    return pattern
      .replace(/\^(\d)/g, (_, digit) => written(Number(digit) - 1))
      .replace("^N", `${path}.`)
      .replace("^n", path)
      .trim();
  }

  return {
    format(run) {
      const properties = characters.get(run.attributes.charPrIDRef);
      const has = (name: string): boolean => child(properties, name) !== undefined;
      return {
        bold: has("bold"),
        italic: has("italic"),
        // Hangul writes the shape 3D on text that it does not strike out.
        strike: !["NONE", "3D"].includes(child(properties, "strikeout")?.attributes.shape ?? "NONE"),
        script: has("supscript") ? "super" : has("subscript") ? "sub" : undefined,
      };
    },
    place(paragraph, outlineId) {
      const {
        type,
        idRef,
        level: stated,
      } = descendants(paragraphs.get(paragraph.attributes.paraPrIDRef), "heading")[0]?.attributes ?? {};
      const level = bounded(stated, 0, DEEPEST);
      if (type === "BULLET") return { isHeading: false, level };
      if (type !== "OUTLINE" && type !== "NUMBER") return undefined;
      return {
        isHeading: type === "OUTLINE",
        level,
        marker: count(type === "OUTLINE" ? outlineId : idRef, level) || undefined,
      };
    },
  };
}
