import { refusal } from "../../edit/editor.js";
import type { EditValue } from "../../edit/forms.js";
import { counted } from "../../model/counted.js";
import { greatest } from "../../model/greatest.js";
import { contains, numbersFrom } from "../formula/bounds.js";
import { axisOf, type Cells, type Target } from "./address.js";
import { fitColumns } from "./fit-columns.js";
import { type Axis, COLUMNS, linesAt, otherAxis, ROWS, type Span } from "./follow/axis.js";
import { rearrange } from "./follow/rearrange.js";
import { insertion } from "./follow/shift.js";
import { endOfData } from "./lists/end-of-data.js";
import { isTypedTotal, type List, listsAround, placesInUse } from "./lists/find.js";
import { copyFormats } from "./lists/formats.js";
import { join } from "./lists/join.js";
import { breadthOf, holdsSomething, linesOf } from "./lists/lines.js";
import { mergesOf, type Sheet } from "./stored/sheet.js";
import type { Workbook } from "./stored/workbook.js";
import { dataRows } from "./tables.js";
import { writeCells } from "./write-cells.js";

export interface Insertion {
  axis: Axis;
  field: "after" | "before";
  /** For each new line. */
  values: EditValue[][];
  label: string;
}

/** The first new line, and the place along it where the values start if the address says so. */
function placeFor(
  book: Workbook,
  target: Target,
  { axis, field }: Insertion,
): { sheet: Sheet; line: number; from?: number } {
  if (target.kind === "cells" && axisOf(target.bounds) !== otherAxis(axis)) {
    const { sheet, bounds, table }: Cells = target;
    const [first, last] = table && axis === ROWS ? dataRows(table) : [bounds[axis.start], bounds[axis.end]];
    return { sheet, line: field === "after" ? last + 1 : first, from: table?.[otherAxis(axis).start] };
  }
  const sheet = target.kind === "sheet" && field === "after" ? target.tab.sheet : undefined;
  if (!sheet) throw refusal(field, `give a ${axis.noun}, such as "Ledger!${axis === ROWS ? "5:5" : "C:C"}".`);
  return { sheet, line: endOfData(book, sheet, axis) };
}

/** Values start where their neighbours do: at a list's first column, or at its header. */
function firstPlace(book: Workbook, sheet: Sheet, axis: Axis, added: Span): number {
  const table = listsAround(book, sheet, axis, added, [])[0]?.table;
  const used = [...placesInUse(book, sheet, axis, added)].sort((a, b) => a - b);
  if (axis === ROWS) return used[0] ?? 0;
  const isHeader = (row: number): boolean =>
    numbersFrom(0, sheet.size().width).filter((column) => holdsSomething(sheet.cellAt(row, column))).length > 1;
  // A heading that is merged over the new column is not its own.
  const isFree = (row: number): boolean => !mergesOf(sheet).some((merge) => contains(merge, row, added[0]));
  return table?.top ?? used.find((row) => isHeader(row) && isFree(row)) ?? used[0] ?? 0;
}

/** Inserts rows or columns that look like their neighbours, and join the list that they are in. */
export async function insertLines(book: Workbook, target: Target, edit: Insertion): Promise<string> {
  const { axis, field, values, label } = edit;
  const { sheet, line, from } = placeFor(book, target, edit);
  const added: Span = [line, line + values.length - 1];
  if (Math.max(breadthOf(sheet, otherAxis(axis)), line) + values.length > axis.limit + 1) {
    throw refusal(field, `the sheet has no room for more ${axis.noun}s.`);
  }
  await rearrange(book, insertion(sheet, axis, added), field);

  const isPadded = values.every((cells) => cells[0] === null);
  const start = from ?? (isPadded ? 0 : firstPlace(book, sheet, axis, added));
  const across: Span = [start, start + Math.max(greatest(values.map((cells) => cells.length)), 1) - 1];
  const lists = listsAround(book, sheet, axis, added, numbersFrom(...across));
  const model = lists[0]?.model ?? (axis === COLUMNS ? Math.max(line - 1, 0) || added[1] + 1 : undefined);
  if (model !== undefined) copyFormats(sheet, axis, model, added);
  const fields = { place: field, values: `${axis.noun}s` };
  const valueAt = (row: number, column: number): EditValue | undefined => {
    const [at, place] = axis.cell(row, column);
    return values[at - line]?.[place - start] ?? undefined;
  };
  await writeCells(book, { sheet, bounds: linesAt(axis, added, across), valueAt, isTyped: true, fields, label });

  // A column that has just a header and a formula is a calculated one.
  for (const [at, [header, formula, other]] of axis === COLUMNS ? values.entries() : []) {
    if (typeof header !== "string" || !formula || typeof formula !== "object" || other !== undefined) continue;
    const bounds = linesAt(COLUMNS, [line + at, line + at], [start + 1, lastDataRow(book, sheet, start + 1, lists[0])]);
    await writeCells(book, { sheet, bounds, valueAt: () => formula, fills: true, fields, label });
  }
  for (const list of lists) {
    if (axis === ROWS || !list.table || list.table.right >= line) await join(book, list, field);
    if (axis === ROWS && !list.table) warnOfTypedTotal(book, list);
  }
  if (axis === COLUMNS) fitColumns(book, sheet, [linesAt(axis, added)]);
  sheet.marks.changed.push(linesAt(axis, added));
  return `${counted(values.length, axis.noun)} inserted`;
}

function lastDataRow(book: Workbook, sheet: Sheet, first: number, list: List | undefined): number {
  if (list?.table) return dataRows(list.table)[1];
  const rows = linesOf(book, sheet, ROWS, [0, sheet.size().width]);
  let last = first;
  while (!rows.isBlank(last + 1) && !rows.isTotal(last + 1)) last++;
  return last;
}

function warnOfTypedTotal(book: Workbook, list: List): void {
  const last = list.data()[1];
  if (last <= list.added[1] || !isTypedTotal(list, last)) return;
  const row = `Row ${last + 1} of ${list.lines.sheet.name}`;
  book.warnings.push(`${row} is a total that was typed, so it lacks the new rows. Set it to a formula.`);
}
