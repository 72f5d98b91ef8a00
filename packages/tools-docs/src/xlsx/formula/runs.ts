import type { Book, Place, Run } from "./book.js";
import { numbersFrom } from "./bounds.js";
import { fillFormula } from "./fill.js";

/** Every formula of a workbook, in runs. */
export function runsOf({ sheets }: Book): Run[] {
  const runs: Run[] = [];
  for (const sheet of sheets) {
    const lastInColumn: Run[] = [];
    for (const { row, column, formula, hasResult, array } of sheet.formulas()) {
      const above = lastInColumn[column];
      const isNext = above?.bottom === row - 1 && above.hasResult === hasResult && !above.array && !array;
      if (isNext && fillFormula(above.formula, row - above.top, 0) === formula) above.bottom = row;
      else {
        lastInColumn[column] = { sheet, column, top: row, bottom: row, formula, hasResult, array };
        runs.push(lastInColumn[column]);
      }
    }
  }
  return runs;
}

export const placesOf = (run: Run): Place[] =>
  numbersFrom(run.top, run.bottom).map((row) => ({ run, row, result: undefined }));
