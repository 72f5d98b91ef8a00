import type { Bounds } from "../../formula/bounds.js";
import { COLUMNS, lengthOf, linesLabel, otherAxis, type Span, spanOf, within, withSpan } from "../follow/axis.js";
import { follow } from "../follow/rearrange.js";
import type { Shift, Use } from "../follow/shift.js";
import type { Workbook } from "../stored/workbook.js";
import { resizeTable, syncHeaders } from "../tables.js";
import { addTerms } from "./added-up.js";
import { closingBalance, repeats } from "./chains.js";
import { isTypedTotal, type List } from "./find.js";
import { holdsSomething, isFigure } from "./lines.js";

/**
 * Makes the ranges that cover a whole list take in new lines at its edge. Those in its middle are inside them already.
 * A range over part of the list, such as one quarter of the year, stays as it is.
 */
export async function grow(book: Workbook, list: List, field: string): Promise<void> {
  const { lines, added, model, table } = list;
  const { axis, sheet } = lines;
  const next = added[1] + 1;
  const isAtStart = model === next;
  const isBeforeTotal =
    !isAtStart &&
    (lines.isTotal(next) || (lines.isBlank(next + 1) && !lines.isBlank(next) && isTypedTotal(list, next)));
  const isAtEnd = !isAtStart && (table ? list.data()[1] === model : isBeforeTotal || lines.isBlank(next));
  const isMore = isMoreOfTheSame(list, isBeforeTotal);
  const takesFormulas = isMore && (isAtStart || isAtEnd);
  const closing = isAtEnd ? closingBalance(lines, model, added[1]) : undefined;

  function isAlongside(bounds: Bounds): boolean {
    const [first, last] = spanOf(bounds, otherAxis(axis));
    return first <= lines.across[1] && last >= lines.across[0];
  }
  function extended(bounds: Bounds): Bounds {
    const [first, last] = spanOf(bounds, axis);
    return withSpan(bounds, axis, [Math.min(first, added[0]), Math.max(last, added[1])]);
  }
  const endsAtEdge = ([first, last]: Span): boolean =>
    isAtStart ? first === next : within([model, added[0] - 1], last) && first <= model;

  function coversList({ bounds, fixed, isRange, from }: Use): boolean {
    const span = spanOf(bounds, axis);
    if (!endsAtEdge(span) || !isAlongside(bounds) || (from !== undefined && within(added, from))) return false;
    const isOneLine = lengthOf(span) === 1;
    if (isOneLine && (!isRange || lengthOf(spanOf(bounds, otherAxis(axis))) > 1)) return false;
    const isRunning = from === span[1] && !fixed[axis.end] && (fixed[axis.start] || isOneLine);
    if (isAtStart) return (fixed[axis.start] && !fixed[axis.end]) || (!isRunning && span[1] >= list.data()[1]);
    if (isRunning) return false;
    return (isBeforeTotal && from === next) || span[0] <= list.data()[0] + Number(list.isHeaderUnsure());
  }

  const shift: Shift = {
    sheet,
    axis,
    line: (line) => line,
    reference: (use) => (takesFormulas && (coversList(use) ? extended(use.bounds) : closing?.(use))) || use.bounds,
    region: (bounds) =>
      isAlongside(bounds) &&
      endsAtEdge(spanOf(bounds, axis)) &&
      isMore &&
      (axis !== COLUMNS || lengthOf(spanOf(bounds, axis)) > 1)
        ? extended(bounds)
        : bounds,
  };
  await follow(book, shift);
  if (isMore) addTerms(book, list);
  if (table && !within(spanOf(table, axis), added[1])) {
    resizeTable(table, extended(table));
    await syncHeaders(book, table, field);
  }
  if (!takesFormulas && !table) return;
  const joined = table ? `the table ${table.name}` : "its list";
  book.notes.add(`${sheet.name}: ${linesLabel(axis, added)} joined ${joined}, and the ranges that cover all of that.`);
}

/** A row always is. A column is if it holds figures as its neighbour does, as one more month does and a ratio does not. */
export function isMoreOfTheSame({ lines, added: [line], model }: List, isBeforeTotal: boolean): boolean {
  if (
    lines.axis !== COLUMNS ||
    (isBeforeTotal && lines.places.filter((at) => holdsSomething(lines.cell(line, at))).length <= 1)
  )
    return true;
  return lines.places.some((at) => {
    const isBoth = isFigure(lines.cell(line, at)) && isFigure(lines.cell(model, at));
    return isBoth && (lines.formula(line, at) === undefined || repeats(lines, line, model, at));
  });
}
