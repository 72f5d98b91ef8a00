import { childOf } from "../../../ooxml/dom.js";
import { numbersFrom } from "../../formula/bounds.js";
import { fillFormula } from "../../formula/fill.js";
import { COLUMNS, otherAxis, spanOf, within } from "../follow/axis.js";
import type { Workbook } from "../stored/workbook.js";
import { columnEntries } from "../tables.js";
import { putFormula } from "../values.js";
import { linksTo, relinked, repeats } from "./chains.js";
import type { List } from "./find.js";
import { holdsSomething } from "./lines.js";

/** The formula that one place of the new lines should have, as it reads in the line after them. */
function patternAt(book: Workbook, { lines, added, model, table }: List, at: number): string | undefined {
  const { axis, sheet } = lines;
  const [before, next] = [added[0] - 1, added[1] + 1];
  const own = lines.formula(model, at, next);
  const current = lines.isTotal(next) ? undefined : lines.formula(next, at);
  // In a running balance, the line after the new ones still reaches over them. Excel leaves it so, and it is then wrong.
  const closed = current && relinked(current, axis, (line) => (line === before ? added[1] : line));
  const following = lines.formula(next + 1, at, next);
  const carriesOn = (formula: string | undefined): boolean =>
    linksTo(formula, axis, [added[1], added[1]]).some(({ bounds }) => within(spanOf(bounds, otherAxis(axis)), at));
  const isChain = closed !== undefined && (closed === following || (model === before && closed === own));
  const repaired = isChain ? closed : model === next && current && carriesOn(following) ? following : undefined;
  if (repaired && repaired !== current) putFormula(book, sheet, ...axis.cell(next, at), repaired);

  if (isChain && !repeats(lines, model, model - 1, at)) return closed;
  const isRepeated = repeats(lines, model, model + (model === next ? 1 : -1), at);
  if (own && (isRepeated || linksTo(own, axis, [next, next]).length > 0 || (axis !== COLUMNS && own.includes("["))))
    return own;
  const calculated =
    table && axis !== COLUMNS && childOf(columnEntries(table)[at - table.left], "calculatedColumnFormula");
  return calculated ? fillFormula(calculated.textContent ?? "", next - table.top - table.headerRows, 0) : undefined;
}

/** Gives the empty cells of new lines the formulas of their neighbours. */
export function fillFormulas(book: Workbook, list: List): void {
  const { lines, added } = list;
  for (const at of lines.places) {
    const pattern = patternAt(book, list, at);
    for (const line of pattern ? numbersFrom(...added) : []) {
      if (holdsSomething(lines.cell(line, at))) continue;
      const formula = fillFormula(pattern ?? "", ...lines.axis.cell(line - added[1] - 1, 0));
      putFormula(book, lines.sheet, ...lines.axis.cell(line, at), formula);
    }
  }
}
