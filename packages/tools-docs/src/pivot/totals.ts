import { cellText, cellValue } from "../model/inspect.js";
import type { SheetCell, SheetRow } from "../model/sheet.js";
import { kindOf, lacksResult } from "./column.js";
import { type DecimalMark, parseNumber, sum } from "./numbers.js";

const WORD = String.raw`(?:(?:grand |sub-?)?totals?|sum|합\s*계|소\s*계|총\s*(?:합\s*)?계|총합|계|[合小総]\s*計)`;
const TOTAL = new RegExp(`^${WORD}\\s*:?$`, "i");
/** Such as `서울 소계` or `Total Q1`. Excel's Subtotal command writes `Seoul Total` and `서울 요약`. */
const NAMED_TOTAL = new RegExp(`^${WORD}[\\s(:]|(?:^|[\\s([])(?:${WORD}|요약)[)\\]:]?$|[합소]계$`, "i");

const DECIMAL_MARKS: DecimalMark[] = [".", ","];

/**
 * A sheet's own total rows, which would double every sum. A row with other labels may be data, such as a firm called
 * Total, so it is `certain` only if it adds up the rows above it.
 */
export function totalRows(rows: readonly SheetRow[]): { certain: SheetRow[]; doubtful: SheetRow[] } {
  const certain: SheetRow[] = [];
  const doubtful: SheetRow[] = [];
  let start = 0;
  rows.forEach((row, at) => {
    if (!row.cells.some((cell) => NAMED_TOTAL.test(cellText(cell).trim()))) return;
    const [label, other] = row.cells.filter(isLabel);
    const isBare = other === undefined && TOTAL.test(cellText(label).trim());
    (isBare || addsUp(row, rows.slice(start, at)) ? certain : doubtful).push(row);
    start = at + 1;
  });
  return { certain, doubtful };
}

const isLabel = (cell: SheetCell): boolean =>
  /\p{L}{2}|계/u.test(cellText(cell)) && !lacksResult(cell) && kindOf([cell]) === "text";

function addsUp(total: SheetRow, above: readonly SheetRow[]): boolean {
  return DECIMAL_MARKS.some((decimal) => {
    const figure = (cell: SheetCell | undefined): number => {
      const value = cellValue(cell);
      return typeof value === "number" ? value : (parseNumber(cellText(cell).trim(), decimal) ?? 0);
    };
    const matches = total.cells.flatMap((cell, column) => {
      const own = figure(cell);
      if (own === 0) return [];
      return [Math.abs(sum(above.map(({ cells }) => figure(cells[column]))) / own - 1) < 1e-9];
    });
    // A total may hold a rate or a year, which is no sum. Under a single row, one equal cell would prove nothing.
    return matches.includes(true) && (above.length > 1 || !matches.includes(false));
  });
}
