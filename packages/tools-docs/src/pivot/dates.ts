import { format, parseDate as parseWritten } from "numfmt";

export type DateOrder = "dmy" | "mdy";

const YEAR_FIRST = /^(\d{4}) ?[-/.년年] ?(\d{1,2})(?: ?[-/.월月] ?(\d{1,2})(?:[일日.]?(?:[ T(].*)?)|[월月])?$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})[-/.] ?(\d{1,2})[-/.] ?(\d{4}|\d\d)(?:,? .*)?$/;
/** As in Excel, 29 is 2029 and 30 is 1930. */
const CENTURY_PIVOT = 30;

export const dayOfSerial = (serial: number): string => format("yyyy-mm-dd", serial, { throws: false });

/** The day that a text names, as `2024-01-31`. A time of day is dropped, and a month alone gives its first day. */
export function parseDay(text: string, order: DateOrder): string | undefined {
  const [, year, month, day = "1"] = YEAR_FIRST.exec(text) ?? COMPACT.exec(text) ?? [];
  if (year) return isoDay(Number(year), Number(month), Number(day));
  const [first, second, last] = YEAR_LAST.exec(text)?.slice(1).map(Number) ?? [];
  if (first !== undefined && second !== undefined && last !== undefined) {
    const full = last >= 100 ? last : last + (last < CENTURY_PIVOT ? 2000 : 1900);
    return order === "dmy" ? isoDay(full, second, first) : isoDay(full, first, second);
  }
  // Without a year of its own, the parser would take this one.
  const serial = /[a-z]{3}/i.test(text) && /\d{4}|\d\D+\d/.test(text) ? parseWritten(text)?.v : undefined;
  return typeof serial === "number" ? dayOfSerial(serial) : undefined;
}

function isoDay(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}

/** The order that a text proves. `01/02/2024` proves none. */
export function orderShownBy(text: string): DateOrder | "either" | undefined {
  const [first, second] = YEAR_LAST.exec(text)?.slice(1).map(Number) ?? [];
  if (first === undefined || second === undefined || first === second) return undefined;
  return first > 12 ? "dmy" : second > 12 ? "mdy" : "either";
}

export const PERIODS: Record<string, ((day: string) => string) | undefined> = {
  year: (day) => day.slice(0, 4),
  quarter: (day) => `${day.slice(0, 4)}-Q${Math.ceil(Number(day.slice(5, 7)) / 3)}`,
  month: (day) => day.slice(0, 7),
  day: (day) => day,
};
