import { isReference, tokenize } from "@borgar/fx/xlsx";
import { type CellValue, readTables } from "@keelson/tables";
import type { Area, BookCell } from "../../formula/book.js";
import { numbersFrom } from "../../formula/bounds.js";
import { resolve } from "../../formula/calculate.js";
import { fillFormula } from "../../formula/fill.js";
import { SheetError, type Value } from "../../formula/value.js";
import { type Axis, otherAxis, ROWS, type Span, spanOf, within } from "../follow/axis.js";
import { styleOf } from "../stored/cell.js";
import type { Sheet } from "../stored/sheet.js";
import type { Workbook } from "../stored/workbook.js";

/** The rows or the columns of a sheet, each looked at only over the stretch that one list takes. */
export interface Lines {
  sheet: Sheet;
  axis: Axis;
  across: Span;
  /** Every place of that stretch. */
  places: number[];
  cell(line: number, across: number): BookCell | undefined;
  /** The formula of a cell, as it would read in the line `to`. */
  formula(line: number, across: number, to?: number): string | undefined;
  isBlank(line: number): boolean;
  hasFigures(line: number): boolean;
  /** Does a formula in it add up other lines? */
  isTotal(line: number): boolean;
  sameStyles(line: number, other: number): boolean;
}

export const holdsSomething = (cell: BookCell | undefined): boolean => cell !== undefined && cell.value !== null;

export const isFigure = (cell: BookCell | undefined): boolean =>
  typeof cell?.value === "number" || (cell?.formula !== undefined && cell.value === undefined);

/** How many places of a line are in use at most. */
export const breadthOf = (sheet: Sheet, axis: Axis): number => sheet.size()[axis === ROWS ? "width" : "height"];

export function linesOf(book: Workbook, sheet: Sheet, axis: Axis, across: Span): Lines {
  const places = numbersFrom(across[0], Math.min(across[1], breadthOf(sheet, axis) - 1));
  const cell: Lines["cell"] = (line, at) => (line < 0 ? undefined : sheet.cellAt(...axis.cell(line, at)));
  const formula: Lines["formula"] = (line, at, to = line) => {
    const text = cell(line, at)?.formula;
    return text && fillFormula(text, ...axis.cell(to - line, 0));
  };

  function addsUp(line: number, at: number): boolean {
    const text = formula(line, at);
    // A formula that its neighbour has too is a moving average or a balance.
    if (!text || text === formula(line - 1, at, line) || text === formula(line + 1, at, line)) return false;
    const references = tokenize(`=${text}`).filter(isReference);
    const areas = references.flatMap(({ value }) => {
      const area = resolve(book, sheet, value);
      return area?.sheet === sheet ? area : [];
    });
    // A subtotal may also head its group.
    const heads = (area: Area): boolean =>
      area[axis.start] === line + 1 && area[axis.end] > line + 1 && within(spanOf(area, otherAxis(axis)), at);
    if (areas.some(heads)) return true;
    const earlier = areas.filter((area) => area[axis.end] < line);
    const own = earlier.filter((area) => within(spanOf(area, otherAxis(axis)), at));
    if (own.length > 1 || (own.length > 0 && /\b(SUM|SUBTOTAL)\(/i.test(text))) return true;
    const isAggregate = /^\w+\([^(),]*\)$/.test(text);
    return (isAggregate ? earlier : own).some((area) => area[axis.start] < area[axis.end]);
  }

  const style = (line: number, at: number): string => styleOf(sheet.rows.cell(...axis.cell(line, at))) ?? "0";
  return {
    ...{ sheet, axis, across, places, cell, formula },
    isBlank: (line) => !places.some((at) => holdsSomething(cell(line, at))),
    hasFigures: (line) => places.some((at) => isFigure(cell(line, at))),
    isTotal: (line) => places.some((at) => addsUp(line, at)),
    sameStyles: (line, other) => places.every((at) => style(line, at) === style(other, at)),
  };
}

/** Nobody types the total of a longer list, and reading it as a table takes memory. */
const MAX_TYPED_LINES = 5000;

/** Those of some lines whose figures add up the others without a formula. */
export function typedTotals({ places, cell }: Lines, among: number[]): number[] {
  if (among.length > MAX_TYPED_LINES) return [];
  const plain = (value: Value | undefined): CellValue => (value instanceof SheetError ? value.code : (value ?? null));
  const rows = among.map((line) => ({ number: line + 1, cells: places.map((at) => plain(cell(line, at)?.value)) }));
  return readTables({ names: places.map(String), rows }).flatMap(({ totals }) =>
    totals.map(({ number }) => number - 1),
  );
}
