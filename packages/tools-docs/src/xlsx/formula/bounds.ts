import { MAX_COLS, MAX_ROWS, parseA1Range, type RangeA1 } from "@borgar/fx/xlsx";
import { columnName } from "../../model/address.js";

/** Rows and columns count from 0 here, and both ends belong to the range. */
export interface Bounds {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const EVERYTHING: Bounds = { top: 0, left: 0, bottom: MAX_ROWS, right: MAX_COLS };

export const cellBounds = (row: number, column: number): Bounds => ({
  top: row,
  left: column,
  bottom: row,
  right: column,
});

export const isOneCell = ({ top, left, bottom, right }: Bounds): boolean => top === bottom && left === right;

export const contains = ({ top, left, bottom, right }: Bounds, row: number, column: number): boolean =>
  row >= top && row <= bottom && column >= left && column <= right;

export const covers = (outer: Bounds, inner: Bounds): boolean =>
  contains(outer, inner.top, inner.left) && contains(outer, inner.bottom, inner.right);

export const overlaps = (a: Bounds, b: Bounds): boolean =>
  a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;

export const enclosing = (a: Bounds, b: Bounds): Bounds => ({
  top: Math.min(a.top, b.top),
  left: Math.min(a.left, b.left),
  bottom: Math.max(a.bottom, b.bottom),
  right: Math.max(a.right, b.right),
});

/** The whole numbers from one to another, with both. */
export const numbersFrom = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(last - first + 1, 0) }, (_, at) => first + at);

export function* cellsIn({ top, left, bottom, right }: Bounds): Generator<[row: number, column: number]> {
  for (let row = top; row <= bottom; row++) for (let column = left; column <= right; column++) yield [row, column];
}

export const boundsOf = ({ top, left, bottom, right }: RangeA1): Bounds => ({
  top: top ?? 0,
  left: left ?? 0,
  bottom: bottom ?? top ?? MAX_ROWS,
  right: right ?? left ?? MAX_COLS,
});

/** Reads `B2`, `B2:D9`, `5:7` or `C:C`. */
export function parseBounds(text: string | null | undefined): Bounds | undefined {
  const range = parseA1Range(text?.trim() ?? "", false);
  return range && boundsOf(range);
}

export const addressOf = (row: number, column: number): string => `${columnName(column)}${row + 1}`;

export function rangeText(bounds: Bounds): string {
  const first = addressOf(bounds.top, bounds.left);
  return isOneCell(bounds) ? first : `${first}:${addressOf(bounds.bottom, bounds.right)}`;
}

/** A sheet's name as it stands before a reference. Quotes are left out only where no program could misread it. */
export function sheetPrefix(name: string): string {
  const isPlain = /^[A-Za-z_]\w*$/.test(name) && !/^([A-Z]{1,3}\d+|(R\d*)?(C\d*)?|TRUE|FALSE)$/i.test(name);
  return isPlain ? `${name}!` : `'${name.replaceAll("'", "''")}'!`;
}

/** Such as `Ledger!$B$2:$B$9`. */
export const absoluteReference = (sheet: string, bounds: Bounds): string =>
  sheetPrefix(sheet) + rangeText(bounds).replace(/[A-Z]+|\d+/g, "$$$&");
