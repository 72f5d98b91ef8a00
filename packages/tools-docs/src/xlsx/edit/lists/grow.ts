import { type Bounds, numbersFrom } from "../../formula/bounds.js";
import { fillFormula } from "../../formula/fill.js";
import { referencesIn } from "../../formula/rewrite.js";
import { COLUMNS, lengthOf, otherAxis, type Span, spanOf, within, withSpan } from "../follow/axis.js";
import { follow } from "../follow/rearrange.js";
import type { Shift, Use } from "../follow/shift.js";
import type { Workbook } from "../stored/workbook.js";
import { resizeTable, syncHeaders } from "../tables.js";
import { putFormula } from "../values.js";
import type { List } from "./find.js";

/**
 * Makes the ranges that cover a whole list take in new lines at its edge. Those in its middle are inside them already.
 * A range over part of the list, such as one quarter of the year, stays as it is.
 */
export async function grow(book: Workbook, list: List, field: string): Promise<void> {
  const { lines, added, model, table } = list;
  const { axis, sheet } = lines;
  const next = added[1] + 1;
  const isAtStart = model === next;
  const isBeforeTotal = !isAtStart && lines.isTotal(next);
  const isAtEnd = !isAtStart && (table ? list.data()[1] === model : isBeforeTotal || lines.isBlank(next));
  // A new column is seldom one more of the same, unless a total stands after it.
  const takesFormulas = axis === COLUMNS ? isBeforeTotal : isAtStart || isAtEnd;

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
    if (isAtStart)
      return (
        (isRunning && fixed[axis.start]) ||
        (fixed[axis.start] && !fixed[axis.end]) ||
        (!isRunning && span[1] >= list.data()[1])
      );
    if (isRunning) return false;
    return (isBeforeTotal && from === next) || span[0] <= list.data()[0] + Number(list.isHeaderUnsure());
  }

  const shift: Shift = {
    sheet,
    axis,
    line: (line) => line,
    reference: (use) => (takesFormulas && coversList(use) ? extended(use.bounds) : use.bounds),
    region: (bounds) =>
      isAlongside(bounds) && endsAtEdge(spanOf(bounds, axis)) && axis !== COLUMNS ? extended(bounds) : bounds,
  };
  await follow(book, shift, field);
  if (isBeforeTotal) extendTypedSums(book, list);
  if (table && !within(spanOf(table, axis), added[1])) {
    resizeTable(table, extended(table));
    await syncHeaders(book, table, field);
  }
  if (isAtStart || isAtEnd || table) {
    const what = `${axis.noun} ${[...new Set(added.map(axis.label))].join(" to ")}`;
    if (takesFormulas || table)
      book.notes.add(
        `${sheet.name}: ${what} joined ${table ? `the table ${table.name}` : "the list beside it"}, and what refers to all of it.`,
      );
  }
}

/** A total that is written as `B2+B3+B4` gets a term for each new line. */
function extendTypedSums(book: Workbook, { lines, added, data, isHeaderUnsure }: List): void {
  const total = added[1] + 1;
  for (const at of lines.places) {
    const formula = lines.formula(total, at) ?? "";
    if (!/^\+?[A-Z]+\d+(\+[A-Z]+\d+)+$/.test(formula)) continue;
    const terms = referencesIn(formula).map(({ bounds }) => bounds[lines.axis.start]);
    const wanted = numbersFrom(data()[0] + Number(isHeaderUnsure()), data()[1]);
    if (!wanted.every((line) => terms.includes(line))) continue;
    const last = formula.slice(formula.lastIndexOf("+"));
    const more = numbersFrom(...added).map((line) =>
      fillFormula(last, ...lines.axis.cell(line - (terms.at(-1) ?? 0), 0)),
    );
    putFormula(book, lines.sheet, ...lines.axis.cell(total, at), formula + more.join(""));
  }
}
