import { MAX_COLS, MAX_ROWS } from "@borgar/fx/xlsx";
import { type Area, type Book, type BookCell, labelOf, type Place } from "./book.js";
import { evaluate } from "./evaluate.js";
import { type Grid, rounded, SheetError, Unknown } from "./value.js";

/** Past this many cells read, the remaining formulas are left for Excel. It bounds both time and memory. */
const MAX_READS = 50_000_000;
const KEPT_RANGES = 64;
const MAX_LISTED = 5;

/** Thrown by a read that needs other formulas first. */
class Waiting {
  constructor(readonly places: Place[]) {}
}

/** What a person should hear about a calculation. */
export interface Calculation {
  warnings: string[];
  /** The formulas that need their own result. */
  circular: Place[];
  /** Every formula, after those that it uses. */
  order: Place[];
}

/**
 * Gives each formula its result, or no value where that cannot be known. A formula in `fresh` has just been written,
 * so it becomes an array formula if it needs to be one.
 */
export function calculate(book: Book, formulas: Place[], fresh: (cell: BookCell) => boolean): Calculation {
  const pending = new Map(formulas.map((place) => [place.cell, place]));
  const read = reader(book, pending);
  const started = new Set<BookCell>();
  const circular: Place[] = [];
  const order: Place[] = [];
  const unknown: string[] = [];

  function compute(place: Place): void {
    const { cell } = place;
    const needsArray = (): void => {
      if (!cell.isArray && !fresh(cell)) throw new Unknown("a range in place of one value");
      cell.isArray = true;
    };
    const value = evaluate({ book, place, read, needsArray });
    cell.value = typeof value === "number" ? rounded(value) + 0 : value;
  }

  // A stack of our own, since a chain of formulas can be as long as a column.
  const stack = formulas.toReversed();
  for (let place = stack.pop(); place; place = stack.pop()) {
    if (!pending.has(place.cell)) continue;
    started.add(place.cell);
    try {
      compute(place);
    } catch (thrown) {
      if (thrown instanceof Waiting && !thrown.places.some(({ cell }) => started.has(cell))) {
        stack.push(place);
        for (const needed of thrown.places.toReversed()) stack.push(needed);
        continue;
      }
      if (thrown instanceof Waiting) circular.push(place);
      else if (thrown instanceof Unknown) unknown.push(`${labelOf(place)} (${thrown.reason})`);
      else throw thrown;
      place.cell.value = undefined;
    }
    pending.delete(place.cell);
    order.push(place);
  }

  const errors = formulas.flatMap((place) =>
    place.cell.value instanceof SheetError ? `${labelOf(place)} (${place.cell.value.code})` : [],
  );
  const warnings = [
    listed("These formulas give an error", errors),
    listed("These formulas depend on themselves", circular.map(labelOf)),
    listed("These formulas could not be computed here, and are blank until Excel opens the file", unknown),
  ];
  return { warnings: warnings.flat(), circular, order };
}

function listed(lead: string, items: string[]): string[] {
  const more = items.length > MAX_LISTED ? ` and ${items.length - MAX_LISTED} more` : "";
  return items.length > 0 ? [`${lead}: ${items.slice(0, MAX_LISTED).join(", ")}${more}.`] : [];
}

function reader(book: Book, pending: Map<BookCell, Place>): (area: Area) => Grid {
  // Whole columns all end at one row, so that ranges from different sheets still pair up.
  const lastRow = book.sheets.reduce((most, { rows }) => Math.max(most, rows.length), 1) - 1;
  const lastColumn = book.sheets.flatMap(({ rows }) => rows).reduce((most, row) => Math.max(most, row.length), 1) - 1;
  const kept = new Map<string, Grid>();
  let reads = 0;

  return ({ sheet, top, left, bottom, right }) => {
    const key = `${sheet.name}!${top},${left},${bottom},${right}`;
    const known = kept.get(key);
    if (known) return known;

    const height = (bottom === MAX_ROWS ? Math.max(lastRow, top) : bottom) - top + 1;
    const width = (right === MAX_COLS ? Math.max(lastColumn, left) : right) - left + 1;
    if (reads + height * width > MAX_READS) throw new Unknown("too many cells");
    reads += height * width;
    const waiting: Place[] = [];
    const grid = Array.from({ length: height }, (_, down) =>
      Array.from({ length: width }, (_, across) => {
        const cell = sheet.rows[top + down]?.[left + across];
        const needed = cell && pending.get(cell);
        if (needed) waiting.push(needed);
        else if (cell && cell.value === undefined) throw new Unknown("it needs another such formula");
        return cell?.value ?? null;
      }),
    );
    if (waiting.length > 0) throw new Waiting(waiting);
    if (kept.size >= KEPT_RANGES) kept.clear();
    if (height * width > KEPT_RANGES) kept.set(key, grid);
    return grid;
  };
}
