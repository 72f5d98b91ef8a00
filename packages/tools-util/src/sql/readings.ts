// The SQL functions that read a cell which is stored as text. SQLite itself takes "1,200" for 1, and "pending" for 0.
import { parseDate, parseFigure, shownValue } from "@keelson/tables";
import { type Field, leadingNumber, type Stored } from "./field.js";

/** `fields` are the columns of one name, in any table. */
type Reading = (value: Stored, fields: readonly Field[]) => Stored;

function cellOf(value: Stored, fields: readonly Field[]) {
  return fields.flatMap(({ column, rowOf }) => {
    const row = rowOf(value);
    return row ? [{ column, row }] : [];
  })[0];
}

export const READINGS = {
  /** A term of a sum. Text that is no figure stops the query. */
  as_term(value, fields) {
    if (typeof value !== "string") return value;
    const { column, row } = cellOf(value, fields) ?? {};
    if (row && column?.number(row) === undefined) return null;
    const figure = row ? column?.figure(row) : parseFigure(value);
    if (!figure) throw new Error(`"${value}" is not a number, so it cannot be added. Filter it out with !=.`);
    return shownValue(figure);
  },
  /** A number to compare or to order by. Text without one has no place in the order. */
  as_number(value, fields) {
    if (typeof value !== "string" || /^\d{16,}$/.test(value)) return value;
    const { column, row } = cellOf(value, fields) ?? {};
    const figure = row ? column?.figure(row) : parseFigure(value);
    return figure ? shownValue(figure) : (leadingNumber(value) ?? null);
  },
  /** A date to compare or to take apart. One that can be read in two ways stops the query. */
  as_date(value, fields) {
    const { column, row } = cellOf(value, fields) ?? {};
    if (!column || !row) return value;
    const isUnclear = parseDate(`${value}`, "dmy") ?? parseDate(`${value}`, "mdy");
    return (isUnclear ? column.day(row) : column.date(row)) ?? /\b\d{4}\b/.exec(`${value}`)?.[0] ?? null;
  },
} satisfies Record<string, Reading>;

export type ReadingName = keyof typeof READINGS;
