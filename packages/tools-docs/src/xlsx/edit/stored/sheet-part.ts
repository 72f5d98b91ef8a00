import { damaged } from "../../../document-error.js";
import { columnIndex } from "../../../model/address.js";
import { type Archive, DECLARATION } from "../../../ooxml/archive.js";
import { type Element, parseDom, serialise } from "../../../ooxml/dom.js";
import { xml } from "../../../ooxml/markup.js";
import { attribute, parseRow } from "./row.js";
import { type Segment, segmentStore } from "./segments.js";

/** Where a row's XML is. */
export interface StoredRow {
  segment: Segment;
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
  keep(bytes: Buffer): Segment;
  /** False if it surely has no shared or array formula. */
  hasFormulaRanges: boolean;
  /** The XML before and after the rows. It is the file's own, unless `root` has changed. */
  frame(): { head: Uint8Array; tail: Uint8Array; isChanged: boolean };
}

const DATA = /<(\w+:)?sheetData\b[^>]*?(\/?)>/;

/** A part's text in pieces, in which every `<` begins a tag: without comments, and with CDATA as plain text. */
async function* plainText(file: Archive, part: string): AsyncGenerator<string> {
  let held = "";
  for await (const chunk of file.chunks(part)) {
    held = (held + chunk).replace(/<!--.*?-->|<!\[CDATA\[(.*?)]]>/gs, (_, data) => xml`${data}`.markup);
    if (held.includes("<!") || held.endsWith("<")) continue;
    yield held;
    held = "";
  }
  yield held;
}

/** The XML up to the rows and after them, with `sheetData` opened and closed even if it was empty. */
function around(text: string): [head: string, tail: string] {
  const [tag = "", prefix = "", isEmpty] = DATA.exec(text) ?? [];
  const index = text.indexOf(tag);
  const closing = isEmpty ? `</${prefix}sheetData>` : "";
  return [`${text.slice(0, index)}<${prefix}sheetData>`, closing + text.slice(index + tag.length)];
}

export async function openSheetPart(file: Archive, part: string): Promise<SheetPart> {
  const found: Found = { prefix: "", rows: [], width: 0, hasFormulaRanges: false, keep: segmentStore() };
  let [head, rest, isClosed] = ["", "", false];
  for await (const chunk of plainText(file, part)) {
    rest += chunk;
    const opening = head ? null : DATA.exec(rest);
    if (opening) {
      [found.prefix, isClosed] = [opening[1] ?? "", opening[2] === "/"];
      head = rest.slice(0, opening.index + opening[0].length);
      rest = rest.slice(head.length);
    }
    if (!head || isClosed) continue;
    const closing = rest.indexOf(`</${found.prefix}sheetData`);
    isClosed = closing >= 0;
    // The last row may go on in the next chunk.
    const end = isClosed ? closing : rest.lastIndexOf(`<${found.prefix}row`);
    if (end > 0) addRows(found, Buffer.from(rest.slice(0, end)), part);
    rest = rest.slice(Math.max(end, 0));
  }
  if (!isClosed) throw damaged(`${part} is cut off, or has no cells`);
  const outside = (head + rest).replace(/^(\ufeff?<\?xml[^>]*encoding=["'])(?!utf-8)[\w-]+/i, "$1UTF-8");
  const root = parsed(outside, part);
  const original = serialise(root);
  return {
    ...found,
    root,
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

type Found = Omit<SheetPart, "root" | "frame">;

/** Notes where the rows of one segment are. */
function addRows(found: Found, bytes: Buffer, part: string): void {
  const { prefix, rows } = found;
  const segment = found.keep(bytes);
  found.hasFormulaRanges ||= bytes.includes("ref=");
  const tag = (name: string): Buffer => Buffer.from(`<${prefix}${name}`);
  const [rowTag, cellTag, formulaTag] = [tag("row"), tag("c r="), tag("f")];
  let formulaAt = bytes.indexOf(formulaTag);
  for (let start = bytes.indexOf(rowTag); start >= 0; ) {
    const next = bytes.indexOf(rowTag, start + 1);
    const end = next < 0 ? bytes.length : next;
    const writtenAs = Number(attribute(bytes.toString("latin1", start, bytes.indexOf(">", start)), "r") ?? 0) - 1;
    const row = writtenAs < 0 ? rows.length : writtenAs;
    if (!(row >= rows.length && row < 2 ** 20)) throw damaged(`the rows of ${part} are out of order`);
    const hasFormulas = formulaAt >= 0 && formulaAt < end;
    if (hasFormulas) formulaAt = bytes.indexOf(formulaTag, end);
    rows[row] = { segment, start, end, writtenAs, hasFormulas };

    const lastCell = bytes.subarray(start, end).lastIndexOf(cellTag);
    const address = start + lastCell + cellTag.length + 1;
    const cells =
      lastCell < 0
        ? parseRow(bytes.toString("utf8", start, end), prefix).cells.length
        : columnIndex(bytes.toString("latin1", address, address + 3)) + 1;
    found.width = Math.max(found.width, cells);
    start = next;
  }
}
