import { MAX_COLS, MAX_ROWS } from "@borgar/fx/xlsx";
import { columnName } from "../../../model/address.js";
import { type Bounds, EVERYTHING } from "../../formula/bounds.js";

/** The first and the last of some rows or columns. */
export type Span = [first: number, last: number];

/** Rows and columns are edited alike. A "line" is either, and a place along it is "across". */
export interface Axis {
  noun: "row" | "column";
  start: "top" | "left";
  end: "bottom" | "right";
  /** The last line that a sheet can have. */
  limit: number;
  label(line: number): string;
  cell(line: number, across: number): [row: number, column: number];
}

export const ROWS: Axis = {
  noun: "row",
  start: "top",
  end: "bottom",
  limit: MAX_ROWS,
  label: (line) => String(line + 1),
  cell: (line, across) => [line, across],
};

export const COLUMNS: Axis = {
  noun: "column",
  start: "left",
  end: "right",
  limit: MAX_COLS,
  label: columnName,
  cell: (line, across) => [across, line],
};

export const otherAxis = (axis: Axis): Axis => (axis === ROWS ? COLUMNS : ROWS);

export const spanOf = (bounds: Bounds, { start, end }: Axis): Span => [bounds[start], bounds[end]];

export const lengthOf = ([first, last]: Span): number => last - first + 1;

export const within = ([first, last]: Span, line: number): boolean => line >= first && line <= last;

/** The same object if nothing changes, so that callers can tell. */
export const withSpan = (bounds: Bounds, { start, end }: Axis, [first, last]: Span): Bounds =>
  bounds[start] === first && bounds[end] === last ? bounds : { ...bounds, [start]: first, [end]: last };

/** Whole rows or columns, or a stretch of them. */
export const linesAt = (axis: Axis, lines: Span, across?: Span): Bounds =>
  withSpan(across ? withSpan(EVERYTHING, otherAxis(axis), across) : EVERYTHING, axis, lines);

/** Such as "row 5" or "columns C to E". */
export const linesLabel = ({ noun, label }: Axis, [first, last]: Span): string =>
  first === last ? `${noun} ${label(first)}` : `${noun}s ${label(first)} to ${label(last)}`;
