// The SQL functions that read a cell which is stored as text. SQLite itself takes "1,200" for 1, and "pending" for 0.
import { parseDate, parseFigure, shownValue } from "@keelson/tables";
import { type Field, leadingNumber, type Stored } from "./field.js";

/** `fields` are the columns of one name, in any table. */
type Reading = (value: Stored, fields: readonly Field[]) => Stored;

function cellOf(value: Stored, fields: readonly Field[]) {
  return fields.flatMap(({ column, rowOf, compare }) => {
    const row = rowOf(value);
    return row ? [{ column, row, compare }] : [];
  })[0];
}

/** The number that a cell or a query's constant stands for. */
export function numberOf(text: string, fields: readonly Field[]): Stored {
  if (/^\d{16,}$/.test(text)) return text;
  const { column, row } = cellOf(text, fields) ?? {};
  const figure = row ? column?.figure(row) : parseFigure(text);
  const [, hours, minutes] = /^(\d+):(\d\d)$/.exec(text) ?? [];
  return figure ? shownValue(figure) : hours ? Number(hours) + Number(minutes) / 60 : (leadingNumber(text) ?? null);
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
    if (typeof value !== "string") return value;
    const cell = cellOf(value, fields);
    cell?.compare(cell.row);
    return numberOf(value, fields);
  },
  /** A date to compare or to take apart. One that can be read in two ways stops the query. */
  as_date(value, fields): Stored {
    const { column, row } = cellOf(value, fields) ?? {};
    if (!column || !row) return value;
    const isUnclear = parseDate(`${value}`, "dmy") ?? parseDate(`${value}`, "mdy");
    return (isUnclear ? column.day(row) : column.date(row)) ?? /\b\d{4}\b/.exec(`${value}`)?.[0] ?? null;
  },
  /** A date without its time, so that a period takes in the whole of its last day. */
  as_day: (value, fields): Stored => READINGS.as_date(value, fields)?.toString().slice(0, "yyyy-mm-dd".length) ?? null,
} satisfies Record<string, Reading>;

export type ReadingName = keyof typeof READINGS;
