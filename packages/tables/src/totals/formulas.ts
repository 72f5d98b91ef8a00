import { columnIndex, formulaOf, type Row } from "../grid.js";

/** Texts, and references to other sheets. */
const ELSEWHERE = /"[^"]*"|(?:'[^']*'|[\p{L}\d_.]+)![$\w:]+/gu;
const REFERENCE = /(?<![\w.])\$?([A-Z]{1,3})\$?(\d+)(?::\$?([A-Z]{1,3})\$?(\d+))?(?![\w(])/gi;
const AGGREGATE = /\b(?:SUM|SUBTOTAL|AGGREGATE|AVERAGE|MEDIAN|MIN|MAX|COUNT)\w*\(/i;
/** What the totals row of an Excel table holds, such as `SUBTOTAL(109,[Amount])`. */
const OF_TABLE_COLUMN = /^(?:SUBTOTAL\(\d+,|SUM\()\s*[\p{L}\d_.]*\[[^@#[\]]+\]\)$/iu;

/** The rows with a formula that sums up other cells of its own column. */
export function totalsByFormula(rows: readonly Row[]): Set<Row> {
  const byColumn = new Map<number, Row[]>();
  for (const row of rows) {
    row.cells.forEach((cell, column) => {
      const formula = formulaOf(cell);
      if (!formula || !sumsColumn(formula, row.number, column)) return;
      if (!byColumn.has(column)) byColumn.set(column, []);
      byColumn.get(column)?.push(row);
    });
  }
  // Where nearly every row has one, as with `MAX(A$1:A4)+1`, the formula continues a series.
  return new Set([...byColumn.values()].filter(({ length }) => length < Math.max(3, 0.7 * rows.length)).flat());
}

function sumsColumn(source: string, row: number, column: number): boolean {
  if (OF_TABLE_COLUMN.test(source)) return true;
  const formula = source.replace(ELSEWHERE, "?");
  const references = [...formula.matchAll(REFERENCE)].map(([, left = "", top, right, bottom = top]) => ({
    isRange: right !== undefined,
    isInColumn: columnIndex(left) === column && columnIndex(right ?? left) === column,
    holdsRow: Number(top) <= row && row <= Number(bottom),
  }));
  const others = references.filter(({ isInColumn, holdsRow }) => isInColumn && !holdsRow);
  if (AGGREGATE.test(formula) && others.some(({ isRange }) => isRange)) return !/\)\s*[-+]\s*\d+$/.test(formula);
  const isAddition = /^(?:SUM)?[-+,()\s]*$/i.test(formula.replace(REFERENCE, ""));
  return isAddition && others.length > 1 && others.length === references.length;
}
