import { damaged } from "../../document-error.js";
import { columnIndex, columnName } from "../../model/address.js";
import type { SheetCell, SheetRow } from "../../model/sheet.js";
import { bounded, isOn, type XmlListener } from "../../ooxml/xml.js";
import { fillFormula } from "../formula/fill.js";
import type { NumberFormats } from "./number-format.js";
import { runCollector, struck } from "./rich-text.js";
import { type SharedStrings, storedText, unescapeText } from "./strings.js";

const COLUMNS = 16_384;
const MAX_ROW = 2 ** 31;
/** A cell without a formula: its address, style and type, and then its value or its inline text. */
const PLAIN_CELL =
  /<c r="(\w+)"(?: s="(\d+)")?(?: t="(\w+)")?>(?:<v>([^<&\r]*)<\/v>|<is><t>([^<&\r]*)<\/t><\/is>)<\/c>/;
/** The end of a row and the start of one that is not hidden, with its number. The parser is left as deep as it was. */
const NEXT_ROW = /<\/row><row r="(\d+)"(?: (?!hidden=)[\w:]+="[\w:. ]*")*>/;
const SHORTCUT = new RegExp(`${PLAIN_CELL.source}|${NEXT_ROW.source}`, "g");

/** A cell's address, style and type, as the file names them. */
type CellAttributes = Partial<Record<"r" | "s" | "t" | "vm", string>>;

/** What the sheets of a workbook share. */
export interface Book {
  formats: NumberFormats;
  /** By the index of a style. */
  struck: boolean[];
  /** Do any cells hold pictures? Older programs see an error value there. */
  hasCellPictures: boolean;
  strings: SharedStrings;
  showsFormulas: boolean;
  warnings: Set<string>;
  /** Counts cells against the limit. */
  count(cells: number): void;
}

/** Hears a worksheet's XML, and keeps only the rows that have not been taken yet. */
export interface CellReader extends XmlListener {
  /** The rows that have ended since the last call. */
  takeRows(): Promise<SheetRow[]>;
  merges: string[];
  hiddenColumns: string[];
  links: { range: string; id: string | undefined }[];
  /** What is printed above and below each page, with its codes. */
  margins: { header: string; footer: string };
}

const NO_RESULT = "Some formulas have no saved result, and are shown instead. Saving the file in Excel computes them.";

export function cellReader(book: Book): CellReader {
  const formulaOf = formulaReader();
  const runs = runCollector();
  let isInline = false;
  let rows: SheetRow[] = [];
  let row: SheetRow = { number: 0, cells: [] };
  let column = -1;
  let cell: CellAttributes = {};
  let value: string | undefined;
  let formula: { text: string; attributes: Record<string, string> } | undefined;
  let reading: "value" | "formula" | "phonetic" | "header" | "footer" | undefined;
  /** Cells that wait for their shared text. */
  let waiting: { cells: SheetCell[]; column: number; index: number; formula?: string; isStruck?: boolean }[] = [];

  function startRow({ r, hidden }: Partial<Record<"r" | "hidden", string>>): void {
    row = { number: r ? bounded(r, 1, MAX_ROW) : row.number + 1, cells: [] };
    if (isOn(hidden)) row.hidden = true;
    column = -1;
  }

  function endRow(): void {
    if (row.cells.length > 0) rows.push(row);
  }

  function startCell(attributes: CellAttributes): void {
    const stated = attributes.r ? columnIndex(attributes.r) : -1;
    column = stated < 0 ? column + 1 : stated;
    if (column >= COLUMNS) throw damaged("a cell lies past the last column");
    cell = attributes;
    value = formula = undefined;
  }

  function endCell(): void {
    const source = formula && formulaOf(formula.text, formula.attributes, row.number, column);
    const inline = isInline ? storedText(runs.take()) : undefined;
    const isStruck = book.struck[Number(cell.s ?? 0)];
    isInline = false;
    const isEmpty = value === undefined || (value === "" && cell.t !== "str");
    const shown = isEmpty || book.showsFormulas ? source?.() : undefined;
    if (!value && !shown) return;
    const { cells } = row;
    book.count(Math.max(column + 1 - cells.length, 1));
    while (cells.length <= column) cells.push(null);
    if (isEmpty) {
      cells[column] = { formula: shown };
      book.warnings.add(NO_RESULT);
    } else if (cell.t === "s") waiting.push({ cells, column, index: Number(value), formula: shown, isStruck });
    else if (cell.vm && cell.t === "e" && book.hasCellPictures) cells[column] = withFormula("[picture]", shown);
    else cells[column] = withFormula(struck(inline ?? storedValue(value ?? "", cell, book.formats), isStruck), shown);
  }

  const reader: CellReader = {
    merges: [],
    hiddenColumns: [],
    links: [],
    margins: { header: "", footer: "" },
    open(name, attributes) {
      if (isInline) runs.open(name, attributes);
      if (name === "c") startCell(attributes);
      else if (name === "v" || (name === "t" && reading !== "phonetic")) {
        reading = "value";
        value ??= "";
      } else if (name === "is") [value, isInline] = ["", true];
      else if (name === "rPh") reading = "phonetic";
      else if (name === "f") {
        reading = "formula";
        formula = { text: "", attributes };
      } else if (name === "row") startRow(attributes);
      else if (name === "oddHeader" || name === "oddFooter") reading = name === "oddHeader" ? "header" : "footer";
      else noteLayout(name, attributes, reader);
    },
    text(text) {
      if (reading === "value" && isInline) runs.text(text);
      if (reading === "value") value += text;
      else if (reading === "formula" && formula) formula.text += text;
      else if (reading === "header" || reading === "footer") reader.margins[reading] += text;
    },
    close(name) {
      if (reading !== "phonetic" || name === "rPh") reading = undefined;
      if (name === "c") endCell();
      else if (name === "row") endRow();
    },
    shortcut: {
      pattern: SHORTCUT,
      hear(match) {
        if (match[6]) {
          endRow();
          startRow({ r: match[6] });
        } else {
          startCell({ r: match[1], s: match[2], t: match[3] });
          value = match[4] ?? match[5];
          endCell();
        }
      },
    },
    async takeRows() {
      await book.strings.loadThrough(waiting.reduce((last, { index }) => Math.max(last, index), -1));
      for (const cell of waiting)
        cell.cells[cell.column] = withFormula(struck(book.strings.at(cell.index), cell.isStruck), cell.formula);
      const taken = rows;
      rows = [];
      waiting = [];
      return taken;
    },
  };
  return reader;
}

function noteLayout(name: string, attributes: Record<string, string>, reader: CellReader): void {
  const { ref, hidden, min, max } = attributes;
  if (name === "mergeCell" && ref) reader.merges.push(ref);
  else if (name === "hyperlink" && ref) {
    reader.links.push({ range: ref, id: Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1] });
  } else if (name === "col" && isOn(hidden)) {
    const ends = [min, max].map((end) => columnName(bounded(end, 1, COLUMNS) - 1));
    reader.hiddenColumns.push([...new Set(ends)].join(":"));
  }
}

function storedValue(text: string, { t: type = "n", s }: CellAttributes, formats: NumberFormats): SheetCell {
  const style = Number(s ?? 0);
  if (type === "b") return isOn(text.trim());
  if (type === "d") return formats.isoDate(text.trim(), style);
  const number = type === "n" ? Number(text) : Number.NaN;
  return Number.isFinite(number) ? formats.number(number, style) : unescapeText(text);
}

function withFormula(cell: SheetCell, formula: string | undefined): SheetCell {
  if (!formula) return cell;
  return typeof cell === "object" ? { ...cell, formula } : { value: cell, formula };
}

/** Hears a cell's formula. Working out a shared one is put off, since most reads never show it. */
type FormulaReader = (text: string, attributes: Record<string, string>, row: number, column: number) => () => string;

function formulaReader(): FormulaReader {
  const shared = new Map<string | undefined, { text: string; row: number; column: number }>();
  return (text, { t: type, si: id }, row, column) => {
    if (type === "shared" && text) shared.set(id, { text, row, column });
    const first = type === "shared" && shared.get(id);
    // The prefixes mark functions that are newer than the format. Excel never shows them.
    return () =>
      (first ? fillFormula(first.text, row - first.row, column - first.column) : text).replace(
        /_xl(?:fn|ws|pm)\./g,
        "",
      );
  };
}
