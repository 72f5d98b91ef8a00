import { MAX_COLS, MAX_ROWS, parseA1Ref, parseStructRef, type RangeA1 } from "@borgar/fx/xlsx";
import { columnName } from "../../model/address.js";
import { Unknown, type Value } from "./value.js";

/** Rows and columns count from 0 here, and both ends belong to the range. */
export interface Bounds {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface Area extends Bounds {
  sheet: BookSheet;
}

export interface BookCell {
  /** Undefined for a formula whose result is not known. */
  value: Value | undefined;
  formula?: string;
  /** Set for an array formula, which applies operators to whole ranges. */
  isArray?: boolean;
}

export interface BookSheet {
  name: string;
  rows: (BookCell | undefined)[][];
  /** Set where hidden rows would change a SUBTOTAL. */
  hidesRows?: boolean;
}

export interface BookTable extends Area {
  name: string;
  columns: string[];
  headerRows: number;
  totalRows: number;
}

/** What formulas can see of a workbook. */
export interface Book {
  sheets: BookSheet[];
  /** Defined names, with the text of what each stands for. */
  names?: { name: string; formula: string; sheet?: BookSheet }[];
  tables?: BookTable[];
  date1904?: boolean;
}

/** A cell, and where it is. */
export interface Place {
  sheet: BookSheet;
  row: number;
  column: number;
  cell: BookCell;
}

export const addressOf = (row: number, column: number): string => `${columnName(column)}${row + 1}`;
export const labelOf = ({ sheet, row, column }: Place): string => `${sheet.name}!${addressOf(row, column)}`;

export const contains = ({ top, left, bottom, right }: Bounds, row: number, column: number): boolean =>
  row >= top && row <= bottom && column >= left && column <= right;

export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

const boundsOf = ({ top, left, bottom, right }: RangeA1): Bounds => ({
  top: top ?? 0,
  left: left ?? 0,
  bottom: bottom ?? top ?? MAX_ROWS,
  right: right ?? left ?? MAX_COLS,
});

/** Reads `B2` or `B2:D9`. */
export function parseBounds(text: string): Bounds | undefined {
  const parsed = parseA1Ref(text.trim());
  return parsed && "range" in parsed && !parsed.sheetName ? boundsOf(parsed.range) : undefined;
}

export function* formulasOf({ sheets }: Book): Generator<Place> {
  for (const sheet of sheets) {
    for (const [row, cells] of sheet.rows.entries()) {
      for (const [column, cell] of cells?.entries() ?? []) if (cell?.formula) yield { sheet, row, column, cell };
    }
  }
}

/** The cells that a reference means, seen from `from`. It may be a range, a table or part of one. */
export function resolve(reference: string, from: Place, book: Book): Area {
  const parsed = parseA1Ref(reference);
  if (!parsed) return tablePart(reference, from, book);
  const sheet = parsed.sheetName ? book.sheets.find(({ name }) => sameName(name, parsed.sheetName ?? "")) : from.sheet;
  if (!sheet || parsed.workbookName) throw new Unknown(reference);
  if ("range" in parsed) return { sheet, ...boundsOf(parsed.range) };
  return tablePart(`${parsed.name}[]`, from, book);
}

function tablePart(reference: string, from: Place, { tables = [] }: Book): Area {
  const { table: name, columns = [], sections = [] } = parseStructRef(reference) ?? { table: reference };
  const table = tables.find((candidate) =>
    name
      ? sameName(candidate.name, name)
      : candidate.sheet === from.sheet && contains(candidate, from.row, from.column),
  );
  const places = columns.map((column) => table?.columns.findIndex((known) => sameName(known, column)) ?? -1);
  if (!table || places.includes(-1)) throw new Unknown(reference);

  const rowsOf: Record<string, number[]> = {
    all: [table.top, table.bottom],
    headers: [table.top],
    data: [table.top + table.headerRows, table.bottom - table.totalRows],
    totals: [table.bottom],
    "this row": [from.row],
  };
  const rows = (sections.length > 0 ? sections : ["data"]).flatMap((section) => rowsOf[section] ?? []);
  const across = places.length > 0 ? places.map((place) => table.left + place) : [table.left, table.right];
  const [top, bottom, left, right] = [Math.min(...rows), Math.max(...rows), Math.min(...across), Math.max(...across)];
  return { sheet: table.sheet, top, bottom, left, right };
}
