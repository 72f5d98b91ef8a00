import { numbersFrom } from "../../formula/bounds.js";
import { type Axis, otherAxis, ROWS, type Span } from "../follow/axis.js";
import type { Sheet } from "../stored/sheet.js";
import type { Workbook } from "../stored/workbook.js";
import { dataRows } from "../tables.js";
import { breadthOf, holdsSomething, linesOf, typedTotals } from "./lines.js";

/** Where one more line of a sheet's data goes: at the end of its main list, before its totals and any remarks. */
export function endOfData(book: Workbook, sheet: Sheet, axis: Axis): number {
  const [table, other] = book.tables.filter((each) => each.sheet === sheet);
  if (table && !other) return (axis === ROWS ? dataRows(table)[1] : table.right) + 1;
  const lines = linesOf(book, sheet, axis, [0, breadthOf(sheet, axis)]);
  const filled = (line: number): number => lines.places.filter((at) => holdsSomething(lines.cell(line, at))).length;
  const isTyped = (line: number): boolean =>
    lines.places.some((at) => typeof lines.cell(line, at)?.value === "number" && !lines.formula(line, at));

  // The main list is the last of the broadest stretches of lines, and one with typed figures counts for more.
  let main = { span: [0, -1] as Span, rank: 0 };
  let [first, breadth, hasTyped] = [0, 0, false];
  for (let line = 0; line <= breadthOf(sheet, otherAxis(axis)); line++) {
    const count = filled(line);
    if (count > 0) [breadth, hasTyped] = [Math.max(breadth, count), hasTyped || isTyped(line)];
    if (count > 0) continue;
    const rank = breadth + Number(hasTyped) / 2 + Number(line - first > 1) / 4;
    if (breadth > 0 && rank >= main.rank) main = { span: [first, line - 1], rank };
    [first, breadth, hasTyped] = [line + 1, 0, false];
  }
  const all = numbersFrom(...main.span);
  const lastTyped = all.findLast((line) => isTyped(line) && !lines.isTotal(line)) ?? main.span[0];
  if (axis === ROWS && typedTotals(lines, all.filter(isTyped)).includes(lastTyped)) return lastTyped;
  const total = all.find((line) => line > lastTyped && lines.isTotal(line));
  return total ?? (all.findLast((line) => filled(line) > 1 || main.rank < 2) ?? main.span[1]) + 1;
}
