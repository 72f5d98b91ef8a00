import { numbersFrom } from "../../formula/bounds.js";
import { type Axis, COLUMNS, otherAxis, ROWS, type Span, spanOf, within } from "../follow/axis.js";
import type { Sheet } from "../stored/sheet.js";
import type { Table, Workbook } from "../stored/workbook.js";
import { dataRows } from "../tables.js";
import { breadthOf, holdsSomething, type Lines, linesOf, typedTotals } from "./lines.js";

/** An Excel table, or plain cells that are laid out as one, seen from some new lines in it or at its edge. */
export interface List {
  lines: Lines;
  added: Span;
  /** The line of data that the new ones take after. */
  model: number;
  /** The first and the last line of data, not counting the new ones. Finding them reads the whole list. */
  data(): Span;
  /** The first line of `data` may be a header. */
  isHeaderUnsure(): boolean;
  table?: Table;
}

/** The lines on either side that show how broad a list is. */
const SAMPLE_LINES = 30;
/** So many empty lines may part a list from its total. */
const MAX_SPACERS = 2;

/** The places in use in the unbroken lines around some others. */
export function placesInUse(book: Workbook, sheet: Sheet, axis: Axis, added: Span): Set<number> {
  const all = linesOf(book, sheet, axis, [0, breadthOf(sheet, axis)]);
  const used = new Set<number>();
  for (const step of [-1, 1]) {
    const start = step < 0 ? added[0] - 1 : added[1] + 1;
    for (let line = start; Math.abs(line - start) < (axis === ROWS ? SAMPLE_LINES : 2); line += step) {
      const found = all.places.filter((at) => holdsSomething(all.cell(line, at)));
      if (found.length === 0) break;
      for (const at of found) used.add(at);
    }
  }
  return used;
}

/** The lists that new lines belong to. `seeds` are the places in them that were given values. */
export function listsAround(book: Workbook, sheet: Sheet, axis: Axis, added: Span, seeds: number[]): List[] {
  const tables = book.tables.filter((table) => table.sheet === sheet);
  const lists = tables.flatMap((table) => tableList(book, table, axis, added) ?? []);
  const used = placesInUse(book, sheet, axis, added);
  const stretches: Span[] = [];
  for (const seed of seeds.filter((at) => used.has(at))) {
    if ([...stretches, ...lists.map(({ lines }) => lines.across)].some((span) => within(span, seed))) continue;
    const stretch: Span = [seed, seed];
    while (used.has(stretch[0] - 1)) stretch[0]--;
    while (used.has(stretch[1] + 1)) stretch[1]++;
    stretches.push(stretch);
  }
  return [...lists, ...stretches.flatMap((across) => plainList(linesOf(book, sheet, axis, across), added) ?? [])];
}

function tableList(book: Workbook, table: Table, axis: Axis, added: Span): List | undefined {
  const [first, last] = axis === COLUMNS ? spanOf(table, COLUMNS) : dataRows(table);
  const isAtEnd = added[0] === last + 1 && (axis === COLUMNS || table.totalRows === 0);
  if (!isAtEnd && !within([first, last], added[0])) return undefined;
  const data: Span = [first === added[0] ? added[1] + 1 : first, last === added[1] ? added[0] - 1 : last];
  if (data[0] > data[1]) return undefined;
  const lines = linesOf(book, table.sheet, axis, spanOf(table, otherAxis(axis)));
  const model = first === added[0] ? added[1] + 1 : added[0] - 1;
  return { lines, added, model, table, data: () => data, isHeaderUnsure: () => false };
}

function plainList(lines: Lines, added: Span): List | undefined {
  const isData = (line: number): boolean => !lines.isBlank(line) && !lines.isTotal(line);
  const below = added[1] + 1;
  let above = added[0] - 1;
  if (lines.isTotal(below)) while (lines.isBlank(above) && added[0] - above <= MAX_SPACERS) above--;

  const standsOut =
    !lines.sameStyles(above, below) && !lines.sameStyles(above, above - 1) && lines.sameStyles(below, below + 1);
  const isFirst = lines.isBlank(above - 1);
  const isHeader = isData(below)
    ? isFirst || (lines.hasFigures(below) && !lines.hasFigures(above)) || (standsOut && !lines.hasFigures(above - 1))
    : isFirst && !lines.hasFigures(above);
  const model = isData(above) && !isHeader ? above : below;
  if (!isData(model)) return undefined;

  const isAlike = (line: number): boolean => isData(line) && (lines.hasFigures(line) || !lines.hasFigures(model));
  let found: Span | undefined;
  function data(): Span {
    if (found) return found;
    found = [model, isData(below) ? below : model];
    while (model === above && isAlike(found[0] - 1)) found[0]--;
    while (found[1] >= below && isData(found[1] + 1)) found[1]++;
    return found;
  }
  // A header that has figures, such as years, is told from data only by being first, under a title at most.
  const isHeaderUnsure = (): boolean =>
    model === above && lines.places.filter((at) => holdsSomething(lines.cell(data()[0] - 1, at))).length < 2;
  return { lines, added, model, data, isHeaderUnsure };
}

/** Is a line a total that was typed, of the list as it was before the new lines? */
export function isTypedTotal({ lines, data, added }: List, line: number): boolean {
  const before = numbersFrom(...data()).filter((other) => other < line && !within(added, other));
  return typedTotals(lines, [...before, line]).includes(line);
}
