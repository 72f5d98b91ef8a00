import { childOf } from "../../../ooxml/dom.js";
import { numbersFrom } from "../../formula/bounds.js";
import { fillFormula } from "../../formula/fill.js";
import { type Reference, referencesIn, rewriteReferences } from "../../formula/rewrite.js";
import {
  type Axis,
  COLUMNS,
  lengthOf,
  linesAt,
  otherAxis,
  type Span,
  spanOf,
  within,
  withSpan,
} from "../follow/axis.js";
import { EMPTY, withValue } from "../stored/cell.js";
import type { Sheet } from "../stored/sheet.js";
import type { Workbook } from "../stored/workbook.js";
import { columnEntries } from "../tables.js";
import { putFormula } from "../values.js";
import type { List } from "./find.js";
import { breadthOf, holdsSomething, type Lines, linesOf } from "./lines.js";

/** A formula whose references to its own sheet have their ends without a `$` moved. */
function relinked(formula: string, axis: Axis, move: (line: number) => number): string {
  return rewriteReferences(formula, ({ sheet, bounds, fixed }) => {
    const end = (side: Axis["start" | "end"]): number => (sheet || fixed[side] ? bounds[side] : move(bounds[side]));
    return withSpan(bounds, axis, [end(axis.start), end(axis.end)]);
  });
}

/** The references of a formula to some lines of its own sheet that move with it. */
const linksTo = (formula: string | undefined, axis: Axis, span: Span): Reference[] =>
  referencesIn(formula ?? "").filter(
    ({ sheet, bounds, fixed }) => !sheet && !fixed[axis.end] && within(span, bounds[axis.end]),
  );

const repeats = (lines: Lines, line: number, other: number, at: number): boolean =>
  lines.formula(line, at) !== undefined && lines.formula(line, at) === lines.formula(other, at, line);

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

/** Before lines are deleted, a running balance in the line after them takes the formula of the first. */
export function bridgeFormulas(book: Workbook, sheet: Sheet, axis: Axis, gone: Span): void {
  const lines = linesOf(book, sheet, axis, [0, breadthOf(sheet, axis)]);
  const next = gone[1] + 1;
  for (const at of lines.places) {
    const isChain = repeats(lines, next, next - 1, at) || repeats(lines, next, next + 1, at);
    const links = isChain ? linksTo(lines.formula(next, at), axis, gone) : [];
    if (!links.some(({ bounds }) => bounds[axis.start] === gone[1])) continue;
    const [first, place] = [lines.cell(gone[0], at), axis.cell(next, at)];
    const isOwnChain = links.some(({ bounds }) => within(spanOf(bounds, otherAxis(axis)), at));
    if (first?.formula) {
      putFormula(
        book,
        sheet,
        ...place,
        relinked(first.formula, axis, (line) => (line < gone[0] ? line : line + lengthOf(gone))),
      );
    } else if (!holdsSomething(first) && !isOwnChain && axis !== COLUMNS) {
      sheet.unshare();
      sheet.rows.setCell(...place, withValue(sheet.rows.cell(...place) ?? EMPTY, null));
      sheet.marks.changed.push(linesAt(axis, [next, next], [at, at]));
    }
  }
}
