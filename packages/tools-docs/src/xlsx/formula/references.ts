import { parseA1Ref, parseStructRef } from "@borgar/fx/xlsx";
import { type Area, type Book, type BookSheet, type BookTable, type Run, sameName } from "./book.js";
import { boundsOf, contains } from "./bounds.js";
import { fail, Unknown } from "./value.js";

/** Where a formula is written. */
export type Origin = Pick<Run, "sheet" | "top" | "column">;

/** The cells that a reference means in the first row of a run, and which of its ends move down with the formula. */
export interface Reach extends Area {
  topMoves: boolean;
  bottomMoves: boolean;
  /** For `[#This Row]`, the table that must have that row. */
  table?: BookTable;
}

/** What a reference means so many rows further down. */
export function areaAt({ sheet, top, bottom, left, right, topMoves, bottomMoves }: Reach, down: number): Area {
  const [from, to] = [topMoves ? top + down : top, bottomMoves ? bottom + down : bottom];
  return { sheet, left, right, top: Math.min(from, to), bottom: Math.max(from, to) };
}

/** A range, a table or part of one. `Jan:Mar!B2` reaches into several sheets. */
export function reachesOf(reference: string, from: Origin, book: Book): Reach[] {
  const parsed = reference.endsWith("]") ? undefined : parseA1Ref(reference);
  if (parsed?.workbookName) throw new Unknown("another workbook");
  if (!parsed || "name" in parsed) return [tablePart(parsed ? `${parsed.name}[]` : reference, from, book)];
  const { range, sheetName } = parsed;
  const moves = { topMoves: range.top !== null && !range.$top, bottomMoves: range.top !== null && !range.$bottom };
  const sheets = sheetName ? sheetsNamed(sheetName, book) : [from.sheet];
  return sheets.map((sheet) => ({ sheet, ...boundsOf(range), ...moves }));
}

function sheetsNamed(span: string, { sheets }: Book): BookSheet[] {
  const places = span.split(":").map((wanted) => sheets.findIndex(({ name }) => sameName(name, wanted)));
  return places.includes(-1) ? fail("#REF!") : sheets.slice(Math.min(...places), Math.max(...places) + 1);
}

function tablePart(reference: string, from: Origin, { tables = [] }: Book): Reach {
  const parsed = parseStructRef(reference);
  const { table: name, columns = [], sections = [] } = parsed ?? { table: reference };
  const table = tables.find((candidate) =>
    name
      ? sameName(candidate.name, name)
      : candidate.sheet === from.sheet && contains(candidate, from.top, from.column),
  );
  const places = columns.map((column) => table?.columns.findIndex((known) => sameName(known, column)) ?? -1);
  if (!table || places.includes(-1) || parsed?.workbookName) throw new Unknown(reference.replace(/\[]$/, ""));

  const rowsOf: Record<string, number[]> = {
    all: [table.top, table.bottom],
    headers: table.headerRows > 0 ? [table.top] : [],
    data: [table.top + table.headerRows, table.bottom - table.totalRows],
    totals: table.totalRows > 0 ? [table.bottom] : [],
    "this row": [from.top],
  };
  const rows = (sections.length > 0 ? sections : ["data"]).flatMap((section) => rowsOf[section] ?? []);
  if (rows.length === 0) fail("#REF!");
  const across = places.length > 0 ? places.map((place) => table.left + place) : [table.left, table.right];
  const [top, bottom, left, right] = [Math.min(...rows), Math.max(...rows), Math.min(...across), Math.max(...across)];
  const moves = sections.includes("this row");
  return { sheet: table.sheet, top, bottom, left, right, topMoves: moves, bottomMoves: moves, ...(moves && { table }) };
}
