import { translateFormulaToA1, translateFormulaToR1C1 } from "@borgar/fx/xlsx";
import { errorMessage } from "@keelson/core";
import { SaxesParser } from "saxes";
import { damaged } from "../../document-error.js";
import { columnIndex } from "../../model/address.js";
import { isOn } from "../../ooxml/xml.js";
import { addressOf, type BookCell, type BookSheet, type Bounds, parseBounds } from "../formula/book.js";
import { numberIn, SheetError, type Value } from "../formula/value.js";

type Attributes = Record<string, string | undefined>;

/** Where an element is in its part's text. */
export interface Span {
  start: number;
  end: number;
}

export interface StoredCell extends BookCell, Span {
  attributes: Attributes;
  /** The attributes and place of its `<f>`. */
  stored?: Span & { attributes: Attributes };
}

export interface StoredRow extends Span {
  attributes: Attributes;
}

/** A worksheet's text, with the place of each row and cell in it, so that a few can be rewritten. */
export interface StoredSheet extends BookSheet {
  part: string;
  text: string;
  /** Such as `x:`, in a file that gives its elements one. */
  prefix: string;
  rows: (StoredCell | undefined)[][];
  storedRows: (StoredRow | undefined)[];
  data: Span;
  dimension?: Span & { bounds?: Bounds };
  columns: Attributes[];
  merges: Bounds[];
  /** The ranges that one array formula or data table fills, where that is more than one cell. */
  arrays: Bounds[];
}

/** A tree of a large sheet would take gigabytes, so this streams through it. */
export function scanSheet(name: string, part: string, text: string, strings: string[]): StoredSheet {
  const found = { rows: [], storedRows: [], columns: [], merges: [], arrays: [] };
  const sheet: StoredSheet = { name, part, text, prefix: "", data: { start: 0, end: 0 }, ...found };
  const shared = new Map<string | undefined, string>();
  const parser = new SaxesParser({ xmlns: false } as const);
  const starts: number[] = [];
  let [row, column] = [-1, -1];
  let [content, inline] = ["", ""];
  let written: string | undefined;
  let stored: StoredCell["stored"];
  let formula: string | undefined;

  function formulaText({ t, si }: Attributes): string {
    // A what-if table stores no text. This is what Excel shows for it.
    if (t === "dataTable") return "TABLE()";
    if (t !== "shared") return content;
    if (content) shared.set(si, translateFormulaToR1C1(content, addressOf(row, column)));
    return content || translateFormulaToA1(shared.get(si) ?? "", addressOf(row, column));
  }

  parser.on("opentag", ({ name: tag, attributes: { r } }) => {
    starts.push(text.lastIndexOf("<", parser.position - 1));
    content = "";
    const local = tag.slice(tag.indexOf(":") + 1);
    if (starts.length === 1) sheet.prefix = tag.slice(0, -local.length);
    if (local === "row" && starts.length === 3) [row, column] = [r ? Number(r) - 1 : row + 1, -1];
    if (local !== "c") return;
    column = r ? columnIndex(r) : column + 1;
    [inline, written, stored, formula] = ["", undefined, undefined, undefined];
  });
  parser.on("text", (more) => (content += more));
  parser.on("cdata", (more) => (content += more));
  parser.on("closetag", ({ name: tag, attributes }) => {
    const span = { start: starts.pop() ?? 0, end: parser.position };
    const local = tag.startsWith(sheet.prefix) ? tag.slice(sheet.prefix.length) : "";
    if (local === "v") written = content;
    // The text in an `rPh` is a phonetic reading, which the cell does not show.
    else if (local === "t" && !text.startsWith(`</${sheet.prefix}rPh`, span.end)) inline += content;
    else if (local === "f") {
      [stored, formula] = [{ ...span, attributes }, formulaText(attributes)];
      if (attributes.t !== "shared" && /^(.+):(?!\1$)/.test(attributes.ref ?? ""))
        sheet.arrays.push(...rangeOf(attributes));
    } else if (local === "c") {
      const value = attributes.t === "inlineStr" ? inline : storedValue(written, attributes.t, strings);
      const isArray = stored?.attributes.t === "array";
      sheet.rows[row] ??= [];
      const cells = sheet.rows[row] ?? [];
      cells[column] = { ...span, attributes, stored, formula, isArray, value: formula ? value : (value ?? null) };
    } else if (local === "row" && starts.length === 2) {
      sheet.storedRows[row] = { ...span, attributes };
      sheet.hidesRows ||= isOn(attributes.hidden);
    } else if (local === "sheetData") sheet.data = span;
    else if (local === "dimension") sheet.dimension = { ...span, bounds: rangeOf(attributes)[0] };
    else if (local === "col") sheet.columns.push(attributes);
    else if (local === "mergeCell") sheet.merges.push(...rangeOf(attributes));
  });
  try {
    parser.write(text).close();
  } catch (error) {
    throw damaged(`${part}: ${errorMessage(error)}`, error);
  }
  return sheet;
}

const rangeOf = ({ ref = "" }: Attributes): Bounds[] => [parseBounds(ref) ?? []].flat();

function storedValue(written: string | undefined, type: string | undefined, strings: string[]): Value | undefined {
  if (type === "str") return written;
  if (!written) return undefined;
  if (type === "s") return strings[Number(written)] ?? "";
  if (type === "e") return new SheetError(written);
  if (type === "d") return numberIn(written.replace("T", " ").replace("Z", "")) ?? written;
  return type === "b" ? isOn(written) : Number(written);
}
