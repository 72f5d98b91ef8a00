import { type Book, type BookSheet, labelOf, type Place } from "../formula/book.js";
import { cellBounds } from "../formula/bounds.js";
import { calculate } from "../formula/calculate.js";
import { fillFormula } from "../formula/fill.js";
import { needsArray } from "../formula/needs-array.js";
import { resultAt } from "../formula/reader.js";
import { placesOf, runsOf } from "../formula/runs.js";
import { isMany } from "../formula/value.js";
import type { Draft, DraftCell } from "./draft.js";

/** A formula's cell, and where it is. */
export interface Computed {
  sheet: Draft;
  cell: DraftCell;
  column: number;
}

const bookSheet = ({ name, rows, width }: Draft): BookSheet => ({
  name,
  size: () => ({ height: rows.length, width }),
  cellAt: (row, column) => rows[row]?.[column],
  formulas: () =>
    rows.flatMap((cells, row) =>
      cells.flatMap(({ formula }, column) => (formula ? { row, column, formula, hasResult: false } : [])),
    ),
});

/** Gives every formula of a new workbook its result. `order` has each after those that it uses. */
export function compute(drafts: Draft[]): { order: Computed[]; warnings: string[] } {
  const book: Book = { sheets: drafts.map(bookSheet) };
  const places = runsOf(book).flatMap((run) =>
    needsArray(run, book) ? placesOf(run).map(asArrayFormula) : placesOf(run),
  );
  const { order, circular, warnings } = calculate(book, places);
  const draftOf = ({ run }: Place): Draft => drafts[book.sheets.indexOf(run.sheet)] as Draft;
  const refuse = (place: Place, problem: string): never => {
    const field = `${draftOf(place).field}.rows[${place.row}][${place.run.column}]`;
    throw new Error(`${field}: the formula in ${labelOf(place)} ${problem}`);
  };
  if (circular[0]) refuse(circular[0], "depends on its own result. The first row given is row 1.");
  const computed = order.map((place): Computed => {
    const { column, array } = place.run;
    if (isMany(place.result)) refuse(place, "gives several cells. Write a formula for each, such as B2*C2.");
    const cell = draftOf(place).rows[place.row]?.[column] as DraftCell;
    Object.assign(cell, { value: resultAt(place, place.row, column), isArray: array !== undefined });
    return { sheet: draftOf(place), cell, column };
  });
  return { order: computed, warnings };
}

function asArrayFormula({ run, row }: Place): Place {
  const own = { top: row, bottom: row, formula: fillFormula(run.formula, row - run.top, 0) };
  return { run: { ...run, ...own, array: cellBounds(row, run.column) }, row, result: undefined };
}
