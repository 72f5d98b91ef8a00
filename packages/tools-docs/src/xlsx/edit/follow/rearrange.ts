import { refusal } from "../../../edit/editor.js";
import {
  type Bounds,
  cellBounds,
  cellsIn,
  isOneCell,
  numbersFrom,
  parseBounds,
  rangeText,
} from "../../formula/bounds.js";
import { followPivots, movePivots, pivotsOf } from "../pivots.js";
import { formulaTag, isDynamic, withFormulaTag, withResult } from "../stored/cell.js";
import { type ColumnSettings, columnsOf, setColumns } from "../stored/columns.js";
import { attribute, withAttributes } from "../stored/row.js";
import type { Sheet } from "../stored/sheet.js";
import type { Workbook } from "../stored/workbook.js";
import { followTables, syncHeaders } from "../tables.js";
import { ROWS, spanOf } from "./axis.js";
import { followLayout } from "./layout.js";
import { followReferences } from "./references.js";
import { followRegions } from "./regions.js";
import type { Shift } from "./shift.js";

/** Makes everything that refers to some cells follow them, or take in new ones. */
export async function follow(book: Workbook, shift: Shift): Promise<void> {
  await followPivots(book, shift);
  await followReferences(book, shift);
  followRegions(shift.sheet.root, shift);
}

/** Inserts, deletes or moves rows or columns, with all that depends on where they are. */
export async function rearrange(book: Workbook, shift: Shift, field: string): Promise<void> {
  const { sheet } = shift;
  sheet.unshare();
  movePivots(await pivotsOf(book), shift, field);
  moveArrays(shift, field);
  await follow(book, shift);
  await followTables(book, shift, field);
  await followLayout(book, shift);
  if (shift.axis === ROWS) sheet.rows.renumber(shift.line);
  else moveColumns(shift);
  for (const table of book.tables) if (table.sheet === sheet) await syncHeaders(book, table, field);
  const moved = <Mark extends Bounds>(marks: Mark[]): Mark[] =>
    marks.flatMap((mark) => {
      const bounds = shift.region(mark);
      return bounds ? { ...mark, ...bounds } : [];
    });
  const { changed, written, broken } = sheet.marks;
  sheet.marks = { changed: moved(changed), written: moved(written), broken: moved(broken) };
  book.hasMoved = true;
}

function reordered<Item>(items: readonly (Item | undefined)[], { line, axis }: Shift): (Item | undefined)[] {
  const moved: (Item | undefined)[] = [];
  items.forEach((item, at) => {
    const to = item && line(at);
    if (to !== undefined && to <= axis.limit) moved[to] = item;
  });
  return moved;
}

function moveColumns(shift: Shift): void {
  const { rows } = shift.sheet;
  for (const number of rows.numbers()) {
    const row = rows.at(number);
    if (row) rows.set(number, { ...row, cells: reordered(row.cells, shift) });
  }
  setColumns(shift.sheet, reordered<ColumnSettings>(columnsOf(shift.sheet), shift));
}

/** An array formula moves whole. One that spills is drawn back into its first cell, and spills again when computed. */
function moveArrays(shift: Shift, field: string): void {
  const { sheet, axis } = shift;
  sheet.arrays = [];
  for (const { row, column, array } of sheet.formulas()) {
    const cell = array && sheet.rows.cell(row, column);
    const tag = cell && formulaTag(cell);
    if (!tag) continue;
    const [first, last] = spanOf(array, axis);
    const after = shift.region(array);
    const isWhole = numbersFrom(first, last).every(
      (line) => shift.line(line) === (after?.[axis.start] ?? 0) + line - first,
    );
    if (after && !isWhole && !isDynamic(cell)) {
      throw refusal(field, `that would cut through the array formula in ${rangeText(array)}.`);
    }
    const ref = isWhole ? after : shift.region(cellBounds(row, column));
    const inputs = ["r1", "r2"].flatMap((name) => {
      const input = parseBounds(attribute(tag.attributes, name));
      return input ? [[name, rangeText(shift.region(input) ?? input)]] : [];
    });
    const attributes = withAttributes(tag.attributes, { ref: rangeText(ref ?? array), ...Object.fromEntries(inputs) });
    sheet.rows.setCell(row, column, withFormulaTag(cell, { ...tag, attributes }));
    if (!isWhole) clearResults(sheet, array);
    else if (after && !isOneCell(after)) sheet.arrays.push(after);
  }
}

export function clearResults(sheet: Sheet, bounds: Bounds): void {
  for (const [row, column] of cellsIn(bounds)) {
    const cell = sheet.rows.cell(row, column);
    if (cell?.content) sheet.rows.setCell(row, column, withResult(cell, undefined));
  }
  sheet.marks.changed.push(bounds);
}
