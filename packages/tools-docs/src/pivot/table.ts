import { parseAddress } from "../model/address.js";
import type { Sheet } from "../model/block.js";
import type { Document } from "../model/document.js";
import { cellText, cellValue, walkBlocks } from "../model/inspect.js";
import type { SheetCell, SheetRow } from "../model/sheet.js";
import { tableText } from "../render/text.js";
import { splitHeader } from "./header.js";
import { totalRows } from "./totals.js";

/** Named columns over rows of data. */
export interface DataTable {
  names: string[];
  rows: SheetRow[];
}

const REMARK = /^(?:[※*]|[([]?(?:주|참고|비고|출처|자료|단위|notes?|sources?)\s*\d*\s*[:)])/i;

const LISTED_ROWS = 10;

/** Such as `row 4, 9`. */
export function rowList(rows: readonly SheetRow[]): string {
  const numbers = rows.slice(0, LISTED_ROWS).map(({ number }) => number);
  return `row ${numbers.join(", ")}${rows.length > LISTED_ROWS ? ", …" : ""}`;
}

const hasColumns = ({ cells }: SheetRow): boolean => cells.filter((cell) => cellText(cell)).length > 1;

/** The first sheet or table of a document that has data. */
export function tableOfDocument({ blocks }: Document, headerRow: number | undefined, notes: Set<string>): DataTable {
  const found = [...walkBlocks(blocks)].filter((block) => block.type === "sheet" || block.type === "table");
  const filled = found.filter(({ rows }) => rows.length > 0);
  const visible = filled.filter((block) => block.type === "table" || !block.hidden);
  // A cover sheet or a page of remarks often comes first, and has only one column.
  const wide = visible.find((block) => block.type === "table" || block.rows.some(hasColumns));
  const source = wide ?? visible[0] ?? filled[0];
  if (!source) throw new Error("The file holds no table. Give a CSV, JSON or XLSX file with a header row.");
  if (filled.length > 1) {
    const names = filled.flatMap((block) => (block.type === "sheet" ? [`"${block.name}"`] : []));
    notes.add(
      source.type === "sheet" ? `Used the sheet "${source.name}", of ${names.join(", ")}.` : "Used the first table.",
    );
  }
  const rows =
    source.type === "sheet" ? source.rows : tableText(source).map((cells, at) => ({ number: at + 1, cells }));
  const { names, data } = splitHeader(rows, headerRow, notes);
  const labelled = source.type === "sheet" ? filledDown(data, source) : data;
  const body = withoutTotals(withoutRemarks(withoutHeaders(labelled, names, notes), notes), notes);
  const long = source.type === "sheet" && source.bare ? body.filter(({ cells }) => cells.length > names.length) : [];
  if (long.length > 0) {
    notes.add(
      `There are more cells than column names in ${rowList(long)}. If a value such as 1,200 lacks its quotes there, these figures are wrong.`,
    );
  }
  return { names, rows: body };
}

/** Files that were joined, and reports that were cut into pages, repeat their header. */
function withoutHeaders(rows: SheetRow[], names: readonly string[], notes: Set<string>): SheetRow[] {
  const isHeader = ({ cells }: SheetRow): boolean => names.every((name, at) => cellText(cells[at]).trim() === name);
  const repeats = names.length > 1 ? rows.filter(isHeader) : [];
  if (repeats.length === 0) return rows;
  notes.add(`Left out as repeats of the header: ${rowList(repeats)}.`);
  return rows.filter((row) => !isHeader(row));
}

/** A label that is merged down over several rows belongs to each. A number is not repeated, or it would add up twice. */
function filledDown(rows: SheetRow[], { merges = [] }: Sheet): SheetRow[] {
  if (merges.length === 0) return rows;
  const copies = rows.map((row) => ({ ...row, cells: [...row.cells] }));
  const places = new Map(copies.map(({ number }, index) => [number, index]));
  for (const [from, to] of merges.map((range) => range.split(":").map(parseAddress))) {
    const top = places.get(from?.row ?? 0) ?? -1;
    const label = from && copies[top]?.cells[from.column];
    if (!from || !to || typeof cellValue(label) !== "string") continue;
    for (const { number, cells } of copies.slice(top + 1, top + 1 + to.row - from.row)) {
      if (number <= to.row) cells[from.column] = label ?? null;
    }
  }
  return copies;
}

function withoutTotals(rows: SheetRow[], notes: Set<string>): SheetRow[] {
  const { certain, doubtful } = totalRows(rows);
  if (certain.length > 0) notes.add(`Left out as totals: ${rowList(certain)}.`);
  if (doubtful.length > 0)
    notes.add(`Counted, but may be totals: ${rowList(doubtful)}. If so, filter them out with !=.`);
  const totals = new Set(certain);
  return rows.filter((row) => !totals.has(row));
}

/** People put a source or a footnote under a table. It starts at a mark, and may run on over several rows. */
function withoutRemarks(rows: SheetRow[], notes: Set<string>): SheetRow[] {
  const end = rows.findLastIndex(hasColumns);
  const start = rows.findIndex(({ cells }, at) => at > end && REMARK.test(cells.map(cellText).join("").trim()));
  if (end < 0 || start < 0) return rows;
  notes.add(`Left out as remarks: ${rowList(rows.slice(start))}.`);
  return rows.slice(0, start);
}

/** Objects as rows. A nested object gives columns such as `customer.city`. */
export function tableOfRecords(records: readonly unknown[]): DataTable {
  const columns = new Map<string, number>();
  const fill = (cells: SheetCell[], name: string, value: unknown): void => {
    if (isRecord(value)) {
      for (const [key, inner] of Object.entries(value)) fill(cells, name ? `${name}.${key}` : key, inner);
      return;
    }
    if (!columns.has(name)) columns.set(name, columns.size);
    cells[columns.get(name) ?? 0] = cellOf(value);
  };
  const rows = records.map((record, index) => {
    if (!isRecord(record)) throw new Error(`Item ${index + 1} of the list is not an object, so it cannot be a row.`);
    const cells: SheetCell[] = [];
    fill(cells, "", record);
    return { number: index + 1, cells };
  });
  return { names: [...columns.keys()], rows };
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

function cellOf(value: unknown): SheetCell {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  if (value instanceof Date) return value.toJSON();
  return value === null || value === undefined ? null : JSON.stringify(value);
}
