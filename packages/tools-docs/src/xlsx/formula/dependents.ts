import { isReference, parseA1Ref, type Token } from "@borgar/fx/xlsx";
import { type Area, type Book, type BookSheet, contains, formulasOf, type Place, resolve, sameName } from "./book.js";
import { tokensOf } from "./names.js";
import { Unknown } from "./value.js";

/** A range up to this size is indexed cell by cell, and a larger one is searched. */
const SMALL_RANGE = 32;

type Spot = Pick<Place, "sheet" | "row" | "column">;

/**
 * The formulas whose results may change with `changed`, directly or through others. `fills` gives the cells that a
 * formula writes to, which for an array formula are more than its own.
 */
export function dependents(book: Book, changed: Spot[], fills: (place: Place) => Spot[]): Place[] {
  const key = (sheet: BookSheet, row: number, column: number): string => `${row},${column},${sheet.name}`;
  const byCell = new Map<string, Place[]>();
  const byRange = new Map<string, { area: Area; users: Place[] }>();
  const found = new Set<Place>();
  const queue = [...changed];

  function mark(place: Place): void {
    if (found.has(place)) return;
    found.add(place);
    for (const spot of fills(place)) queue.push(spot);
  }

  function index(area: Area, place: Place): void {
    const { sheet, top, left, bottom, right } = area;
    if ((bottom - top + 1) * (right - left + 1) > SMALL_RANGE) {
      const name = `${bottom},${right},${key(sheet, top, left)}`;
      byRange.set(name, byRange.get(name) ?? { area, users: [] });
      byRange.get(name)?.users.push(place);
      return;
    }
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const name = key(sheet, row, column);
        byCell.set(name, byCell.get(name) ?? []);
        byCell.get(name)?.push(place);
      }
    }
  }

  for (const place of formulasOf(book)) {
    const areas = inputsOf(place, book);
    if (!areas || place.cell.value === undefined) mark(place);
    else for (const area of areas) index(area, place);
  }
  for (const { sheet, row, column } of queue) {
    byCell.get(key(sheet, row, column))?.forEach(mark);
    for (const [name, { area, users }] of byRange) {
      if (area.sheet !== sheet || !contains(area, row, column)) continue;
      users.forEach(mark);
      byRange.delete(name);
    }
  }
  return [...found];
}

/** Does it lead to cells that the formula's text does not name? */
const isOpenEnded = ({ type, value }: Token): boolean =>
  type === "unknown" || value === ":" || (type === "func" && /^(INDIRECT|OFFSET|TABLE)$/i.test(value));

/** The cells that a formula reads. Undefined if it could read any. */
function inputsOf(place: Place, book: Book): Area[] | undefined {
  // Other workbooks have not changed. A name that is neither defined nor a table's is a variable of LET, or a mistake.
  const isInput = (token: Token): boolean =>
    token.type === "range_named"
      ? (book.tables ?? []).some(({ name }) => sameName(name, token.value))
      : isReference(token) && !parseA1Ref(token.value)?.workbookName;
  try {
    const tokens = tokensOf(place, book);
    return tokens.some(isOpenEnded)
      ? undefined
      : tokens.filter(isInput).map(({ value }) => resolve(value, place, book));
  } catch (thrown) {
    if (thrown instanceof Unknown) return undefined;
    throw thrown;
  }
}
