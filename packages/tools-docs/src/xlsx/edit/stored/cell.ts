import { xml } from "../../../ooxml/markup.js";
import { isOn, parseXml } from "../../../ooxml/xml.js";
import { storedText } from "../../cell-text.js";
import { type Bounds, parseBounds, rangeText } from "../../formula/bounds.js";
import { numberIn, SheetError, type Value } from "../../formula/value.js";
import { unescapeText } from "../../read/strings.js";
import { attribute, type Tag, withAttributes } from "./row.js";

const FORMULA = /<f(\s[^>]*?)?(?:\/>|>([^<]*)<\/f\s*>)/;
const VALUE = /<v(?:\s[^>]*)?>([^<]*)/;
/** The text in an `rPh` is a phonetic reading, which the cell does not show. */
export const TEXTS = /<rPh\b.*?<\/rPh>|<t(?:\s[^>]*)?(?<!\/)>([^<]*)<\/t>/gs;

export const EMPTY: Tag = { attributes: "", content: "" };

export const unescapeXml = (text: string): string => (text.includes("&") ? parseXml(`<t>${text}</t>`).text : text);
export const textXml = (text: string): string => xml`<t xml:space="preserve">${storedText(text)}</t>`.markup;

export const styleOf = (cell: Tag | undefined): string | undefined => attribute(cell?.attributes, "s");

export const withStyle = (cell: Tag, style: string | undefined): Tag => ({
  ...cell,
  attributes: withAttributes(cell.attributes, { s: style }),
});

/** A cell's `<f>`, with its text unescaped. */
export function formulaTag({ content }: Tag): Tag | undefined {
  const match = content.includes("<f") ? FORMULA.exec(content) : null;
  return match ? { attributes: match[1] ?? "", content: unescapeXml(match[2] ?? "") } : undefined;
}

/** The cells that an array formula or a what-if table fills. */
export function arrayOf({ attributes }: Tag): Bounds | undefined {
  const kind = attribute(attributes, "t");
  return kind === "array" || kind === "dataTable" ? parseBounds(attribute(attributes, "ref")) : undefined;
}

/** Is it an array formula of today's Excel, which takes as many cells as its result needs? */
export const isDynamic = (cell: Tag | undefined): boolean => attribute(cell?.attributes, "cm") !== undefined;

/** Undefined if the cell stores none. */
export function storedValue({ attributes, content }: Tag, stringAt: (index: number) => string): Value | undefined {
  const type = attribute(attributes, "t");
  if (type === "inlineStr") {
    return unescapeText(unescapeXml(Array.from(content.matchAll(TEXTS), ([, text]) => text ?? "").join("")));
  }
  const written = VALUE.exec(content)?.[1];
  if (type === "str") return content.includes("<v") ? unescapeText(unescapeXml(written ?? "")) : undefined;
  if (!written?.trim()) return undefined;
  if (type === "s") return stringAt(Number(written));
  if (type === "e") return new SheetError(written);
  if (type === "d") return numberIn(written.replace("T", " ").replace("Z", "")) ?? written;
  return type === "b" ? isOn(written) : Number(written);
}

function filled(cell: Tag, value: Value | undefined, formula: string, isResult: boolean): Tag {
  const holding = (t: string | undefined, content: string): Tag => ({
    // `vm` ties a cell to a picture or a linked value, which the new value replaces.
    attributes: withAttributes(cell.attributes, { t, vm: undefined }),
    content: formula + content,
  });
  if (value === undefined || value === null) return holding(undefined, "");
  if (value instanceof SheetError) return holding("e", xml`<v>${value.code}</v>`.markup);
  if (typeof value !== "string")
    return holding(typeof value === "boolean" ? "b" : undefined, `<v>${Number(value)}</v>`);
  if (isResult) return holding("str", xml`<v>${storedText(value)}</v>`.markup);
  return holding("inlineStr", `<is>${textXml(value)}</is>`);
}

const plain = (cell: Tag): Tag => ({ ...cell, attributes: withAttributes(cell.attributes, { cm: undefined }) });

const formulaXml = ({ attributes, content }: Tag): string => `<f${attributes}>${xml`${content}`.markup}</f>`;

/** The cell with a value in place of all that it held. It keeps its style. */
export const withValue = (cell: Tag, value: Value): Tag => filled(plain(cell), value, "", false);

/** The cell with a new formula, and no result yet. */
export function withFormula(cell: Tag, formula: string, array?: Bounds): Tag {
  const attributes = array ? ` t="array" ref="${rangeText(array)}"` : "";
  return filled(plain(cell), undefined, formulaXml({ attributes, content: formula }), true);
}

/** The cell with another result, or none. It keeps its formula. */
export const withResult = (cell: Tag, result: Value | undefined): Tag =>
  filled(cell, result, FORMULA.exec(cell.content)?.[0] ?? "", true);

/** The cell with its `<f>` written again. It keeps its result. */
export const withFormulaTag = (cell: Tag, formula: Tag): Tag => ({
  ...cell,
  content: cell.content.replace(FORMULA, () => formulaXml(formula)),
});
