import { columnIndex } from "../../../model/address.js";
import { addressOf } from "../../formula/bounds.js";

/** An element as text: what stands in its tag after the name, and what it holds. */
export interface Tag {
  attributes: string;
  content: string;
}

/** A row, cut into its cells and no further. Most of a large sheet is never looked at more closely. */
export interface Row {
  attributes: string;
  cells: (Tag | undefined)[];
}

const ROW = /^<row\b([^>]*?)\/?>/;
const CELL = /<c(?: r="([A-Z]+)\d+")?(\s[^>]*?)?(?:\/>|>(.*?)<\/c\s*>)/gs;

const patterns = new Map<string, RegExp>();

function patternFor(name: string): RegExp {
  const pattern = patterns.get(name) ?? new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)["']`);
  patterns.set(name, pattern);
  return pattern;
}

export const attribute = (attributes: string | undefined, name: string): string | undefined =>
  attributes ? patternFor(name).exec(attributes)?.[1] : undefined;

/** Sets attributes, whose values need no escaping. Undefined removes one. */
export function withAttributes(attributes: string, values: Record<string, string | number | undefined>): string {
  let result = attributes;
  for (const [name, value] of Object.entries(values)) {
    const written = value === undefined ? "" : ` ${name}="${value}"`;
    result = patternFor(name).test(result) ? result.replace(patternFor(name), written) : result + written;
  }
  return result;
}

/** `prefix` is such as `x:`, in a file that gives its elements one. It is taken off here, and put back by `rowXml`. */
export function parseRow(xml: string, prefix: string): Row {
  const text = prefix ? xml.replaceAll(`<${prefix}`, "<").replaceAll(`</${prefix}`, "</") : xml;
  const cells: Row["cells"] = [];
  let column = -1;
  CELL.lastIndex = 0;
  for (let match = CELL.exec(text); match; match = CELL.exec(text)) {
    const address = match[1] ?? attribute(match[2], "r");
    column = address ? columnIndex(address) : column + 1;
    const attributes = match[1] ? (match[2] ?? "") : withAttributes(match[2] ?? "", { r: undefined });
    cells[column] = { attributes, content: match[3] ?? "" };
  }
  return { attributes: ROW.exec(text)?.[1] ?? "", cells };
}

export function rowXml({ attributes, cells }: Row, row: number, prefix: string): string {
  // `spans` is a hint of where a row's cells are, and may now be wrong.
  let xml = `<row r="${row + 1}"${withAttributes(attributes, { r: undefined, spans: undefined })}>`;
  cells.forEach((cell, column) => {
    if (cell)
      xml += `<c r="${addressOf(row, column)}"${cell.attributes}${cell.content ? `>${cell.content}</c>` : "/>"}`;
  });
  xml += "</row>";
  return prefix ? xml.replace(/<(\/?)(?=\w+[\s/>])/g, `<$1${prefix}`) : xml;
}
