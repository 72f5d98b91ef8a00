import { refusal } from "../../../edit/editor.js";
import { addressOf, type Bounds, isOneCell, numbersFrom } from "../../formula/bounds.js";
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
import type { Shift, Use } from "../follow/shift.js";
import type { Sheet } from "../stored/sheet.js";
import type { Workbook } from "../stored/workbook.js";
import { putFormula, putValue } from "../values.js";
import { breadthOf, holdsSomething, type Lines, linesOf } from "./lines.js";

// A chain is a formula that is filled along a list and uses the line before its own: a running balance, a running total
// or a growth rate. It belongs to its position, so Excel's way of following cells breaks it when lines come, go or move.

/** A formula whose references to its own sheet have their ends without a `$` moved. */
export function relinked(formula: string, axis: Axis, move: (line: number) => number): string {
  return rewriteReferences(formula, ({ sheet, bounds, fixed }) => {
    const end = (side: Axis["start" | "end"]): number => (sheet || fixed[side] ? bounds[side] : move(bounds[side]));
    return withSpan(bounds, axis, [end(axis.start), end(axis.end)]);
  });
}

/** The references of a formula to some lines of its own sheet that move with it. */
export const linksTo = (formula: string | undefined, axis: Axis, span: Span): Reference[] =>
  referencesIn(formula ?? "").filter(
    ({ sheet, bounds, fixed }) => !sheet && !fixed[axis.end] && within(span, bounds[axis.end]),
  );

export const repeats = (lines: Lines, line: number, other: number, at: number): boolean =>
  lines.formula(line, at) !== undefined && lines.formula(line, at) === lines.formula(other, at, line);

/** The references by which a line of a chain uses the one before. There are none if the cell is in no chain. */
function linksBack(lines: Lines, line: number, at: number): Reference[] {
  if (!repeats(lines, line, line - 1, at) && !repeats(lines, line, line + 1, at)) return [];
  const { axis } = lines;
  return linksTo(lines.formula(line, at), axis, [line - 1, line]).filter(({ bounds }) => bounds[axis.start] < line);
}

/** The places at which a line holds all that came before it, as a balance does and a growth rate does not. */
const balancesAt = (lines: Lines, line: number): number[] =>
  lines.places.filter((at) =>
    linksBack(lines, line, at).some(
      ({ bounds, fixed }) => fixed[lines.axis.start] || bounds[otherAxis(lines.axis).start] === at,
    ),
  );

/** A closing balance is the last one. This points those that read it in the line `last` at the line `to`. */
export function closingBalance(lines: Lines, last: number, to: number): (use: Use) => Bounds | undefined {
  const { axis } = lines;
  const places = balancesAt(lines, last);
  return ({ bounds, from }) => {
    const isClosing =
      isOneCell(bounds) && bounds[axis.start] === last && places.includes(bounds[otherAxis(axis).start]);
    const isInList = from !== undefined && from >= last && from <= Math.max(last, to);
    return isClosing && !isInList ? withSpan(bounds, axis, [to, to]) : undefined;
  };
}

/** A shift after which the closing balances, if the line `last` had them, are read in the line `to`. */
export function withClosing(book: Workbook, shift: Shift, last: number, to: number): Shift {
  const { sheet, axis } = shift;
  const lines = linesOf(book, sheet, axis, [0, breadthOf(sheet, axis)]);
  const isEnd = lines.isBlank(last + 1) || lines.isTotal(last + 1);
  if (!isEnd || lines.isBlank(to) || !lines.hasFigures(to)) return shift;
  const closing = closingBalance(lines, last, to);
  return { ...shift, reference: (use) => closing(use) ?? shift.reference(use) };
}

/** Notes the chains in lines that are about to change places. It returns what puts them back where they were. */
export function holdChains(book: Workbook, sheet: Sheet, axis: Axis, moving: Span, region: Span): () => void {
  const lines = linesOf(book, sheet, axis, [0, breadthOf(sheet, axis)]);
  const isLinked = (line: number, at: number): boolean => linksBack(lines, line, at).length > 0;
  const held = lines.places.flatMap((at) => {
    if (!numbersFrom(moving[0], moving[1] + 1).some((line) => isLinked(line, at))) return [];
    const all = numbersFrom(region[0], region[1] + Number(isLinked(region[1] + 1, at)));
    const isHead = (line: number): boolean =>
      line === region[0] && (!holdsSomething(lines.cell(line, at)) || !!lines.formula(line, at));
    const gap = all.find((line) => !isLinked(line, at) && !isHead(line));
    if (gap === undefined) return all.map((line) => ({ cell: axis.cell(line, at), formula: lines.formula(line, at) }));
    const reason = `its formulas use the ${axis.noun} before, and that chain does not run through ${addressOf(...axis.cell(gap, at))}`;
    throw refusal("at", `${reason}. Insert a ${axis.noun} there, and delete this one.`);
  });
  return () => {
    for (const { cell, formula } of held) {
      if (formula) putFormula(book, sheet, ...cell, formula);
      else putValue(book, sheet, cell, null);
    }
  };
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
      putValue(book, sheet, place, null);
      sheet.marks.changed.push(linesAt(axis, [next, next], [at, at]));
    }
  }
}
