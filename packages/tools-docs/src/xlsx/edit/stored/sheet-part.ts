import { damaged } from "../../../document-error.js";
import { columnIndex } from "../../../model/address.js";
import { type Archive, DECLARATION } from "../../../ooxml/archive.js";
import { type Element, parseDom, serialise } from "../../../ooxml/dom.js";
import { xml } from "../../../ooxml/markup.js";
import { attribute, parseRow } from "./row.js";

/** Where a row's XML is. Until the row is changed, that is in the part's own bytes. */
export interface StoredRow {
  bytes: Buffer;
  start: number;
  end: number;
  /** The number that the XML gives it, from 0. It is -1 if it gives none. */
  writtenAs: number;
  hasFormulas: boolean;
}

/** A worksheet part, cut in two: its rows stay bytes, since a tree of them would take gigabytes, and the rest is a tree. */
export interface SheetPart {
  /** The worksheet, with an empty `sheetData`. */
  root: Element;
  prefix: string;
  rows: (StoredRow | undefined)[];
  width: number;
  /** False if it surely has no shared or array formula. */
  hasFormulaRanges: boolean;
  /** The XML before and after the rows. It is the file's own, unless `root` has changed. */
  frame(): { head: Uint8Array; tail: Uint8Array; isChanged: boolean };
}

const DATA = /<(\w+:)?sheetData\b[^>]*?(\/?)>/;

/** The part as UTF-8 in which every `<` begins a tag. Nearly all parts are that already. */
async function plainBytes(file: Archive, part: string): Promise<Buffer> {
  const bytes = await file.bytes(part);
  if ((bytes[0] ?? 0) < 0xfe && !bytes.includes("<!")) return bytes;
  const text = (await file.text(part)).replace(/<!--.*?-->|<!\[CDATA\[(.*?)]]>/gs, (_, data) => xml`${data}`.markup);
  return Buffer.from(text.replace(/^(<\?xml[^>]*encoding=["'])[\w-]+/, "$1UTF-8"));
}

/** The XML up to the rows and after them, with `sheetData` opened and closed even if it was empty. */
function around(text: string): [head: string, tail: string] {
  const [tag = "", prefix = "", isEmpty] = DATA.exec(text) ?? [];
  const index = text.indexOf(tag);
  const closing = isEmpty ? `</${prefix}sheetData>` : "";
  return [`${text.slice(0, index)}<${prefix}sheetData>`, closing + text.slice(index + tag.length)];
}

export async function openSheetPart(file: Archive, part: string): Promise<SheetPart> {
  const bytes = await plainBytes(file, part);
  const start = bytes.indexOf(">", bytes.indexOf("sheetData")) + 1;
  const [, prefix = "", isEmpty] = DATA.exec(bytes.toString("utf8", 0, start)) ?? [];
  const end = isEmpty ? start : bytes.lastIndexOf(`</${prefix}sheetData`);
  if (end < start) throw damaged(`${part} is cut off, or has no cells`);
  const outside = bytes.toString("utf8", 0, start) + bytes.toString("utf8", end);
  const root = parsed(outside, part);
  const original = serialise(root);
  return {
    root,
    prefix,
    hasFormulaRanges: bytes.subarray(start, end).includes("ref="),
    ...findRows(bytes.subarray(start, end), prefix, part),
    frame() {
      const now = serialise(root);
      const [head, tail] = around(now === original ? outside : DECLARATION + now);
      return { head: Buffer.from(head), tail: Buffer.from(tail), isChanged: now !== original };
    },
  };
}

function parsed(text: string, part: string): Element {
  try {
    return parseDom(text.replace(/^\ufeff/, ""));
  } catch (error) {
    throw damaged(`${part} is not well-formed XML`, error);
  }
}

function findRows(bytes: Buffer, prefix: string, part: string): Pick<SheetPart, "rows" | "width"> {
  const tag = (name: string): Buffer => Buffer.from(`<${prefix}${name}`);
  const [rowTag, cellTag, formulaTag] = [tag("row"), tag("c r="), tag("f")];
  const rows: SheetPart["rows"] = [];
  let [width, formulaAt] = [0, bytes.indexOf(formulaTag)];
  for (let start = bytes.indexOf(rowTag); start >= 0; ) {
    const next = bytes.indexOf(rowTag, start + 1);
    const end = next < 0 ? bytes.length : next;
    const writtenAs = Number(attribute(bytes.toString("latin1", start, bytes.indexOf(">", start)), "r") ?? 0) - 1;
    const row = writtenAs < 0 ? rows.length : writtenAs;
    if (!(row >= rows.length && row < 2 ** 20)) throw damaged(`the rows of ${part} are out of order`);
    const hasFormulas = formulaAt >= 0 && formulaAt < end;
    if (hasFormulas) formulaAt = bytes.indexOf(formulaTag, end);
    rows[row] = { bytes, start, end, writtenAs, hasFormulas };

    const lastCell = bytes.subarray(start, end).lastIndexOf(cellTag);
    const address = start + lastCell + cellTag.length + 1;
    const cells =
      lastCell < 0
        ? parseRow(bytes.toString("utf8", start, end), prefix).cells.length
        : columnIndex(bytes.toString("latin1", address, address + 3)) + 1;
    width = Math.max(width, cells);
    start = next;
  }
  return { rows, width };
}
