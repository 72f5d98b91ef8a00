import { format } from "numfmt";
import { COMPARISONS, wildcards } from "./criteria.js";
import { library } from "./range-functions.js";
import { compare, fail, rounded, SheetError, toBoolean, toNumber, toText, Unknown, type Value } from "./value.js";

export type ValueFunction = (...values: Value[]) => Value;

const MAX_TEXT = 32_767;
const DAY_MS = 86_400_000;
/** The serial number of 1970-01-01. */
const UNIX_EPOCH = 25_569;
/** Excel counts a 29 February 1900, so earlier serial numbers are a day off the calendar. */
const FIRST_TRUE_DAY = 61;

const numeric =
  (compute: (...numbers: number[]) => number): ValueFunction =>
  (...values) =>
    compute(...values.map(toNumber));

const fromLibrary = (name: string): [string, ValueFunction] => [
  name,
  numeric((...numbers) => library(name, ...numbers.map(rounded))),
];

const joined = (texts: string[]): string => (texts.join("").length > MAX_TEXT ? fail("#VALUE!") : texts.join(""));
const count = (value: Value): number => (toNumber(value) < 0 ? fail("#VALUE!") : Math.trunc(toNumber(value)));
const divisor = (value: number): number => value || fail("#DIV/0!");
const isMissing = (value: Value): boolean => value instanceof SheetError && value.code === "#N/A";

function positionIn(text: Value, from: Value, search: (rest: string) => number): number {
  const found = count(from) > 0 ? search(toText(text).slice(count(from) - 1)) : -1;
  return found < 0 ? fail("#VALUE!") : found + count(from);
}

export const OPERATORS: Record<string, ValueFunction> = {
  "+": numeric((a, b) => a + b),
  // Like Excel, it gives 0 where the two agree in all 15 digits.
  "-": numeric((a, b) => (rounded(a) === rounded(b) ? 0 : a - b)),
  "*": numeric((a, b) => a * b),
  "/": numeric((a, b) => a / divisor(b)),
  "^": numeric((a, b) => a ** b),
  "&": (...values) => joined(values.map(toText)),
  ...Object.fromEntries(
    Object.entries(COMPARISONS).map(([sign, holds]) => [sign, (a: Value, b: Value) => holds(compare(a, b))]),
  ),
};

export const UNARY_OPERATORS: Record<string, ValueFunction> = {
  "+": (value) => value,
  "-": numeric((value) => -value),
  "%": numeric((value) => value / 100),
};

/** The functions of single values. Given a range, each is applied to every cell. */
export const VALUE_FUNCTIONS: Record<string, ValueFunction> = {
  ...Object.fromEntries(
    "ROUND ROUNDUP ROUNDDOWN TRUNC INT ABS SIGN SQRT POWER EXP LN LOG LOG10 PI CEILING FLOOR PMT FV PV"
      .split(" ")
      .map(fromLibrary),
  ),
  MOD: numeric((a, b) => a - b * Math.floor(a / divisor(b))),
  TRUE: () => true,
  FALSE: () => false,
  NA: () => fail("#N/A"),
  NOT: (value) => !toBoolean(value),
  IF: (test, yes, no = false) => (toBoolean(test) ? yes : no),
  IFS(...pairs) {
    const chosen = pairs.findIndex((test, at) => at % 2 === 0 && toBoolean(test));
    return chosen < 0 ? fail("#N/A") : (pairs[chosen + 1] ?? null);
  },
  IFERROR: (value, fallback) => (value instanceof SheetError ? fallback : value),
  IFNA: (value, fallback) => (isMissing(value) ? fallback : value),
  CHOOSE: (place, ...choices) => (count(place) - 1 in choices ? (choices[count(place) - 1] ?? null) : fail("#VALUE!")),
  ISBLANK: (value) => value === null,
  ISNUMBER: (value) => typeof value === "number",
  ISTEXT: (value) => typeof value === "string",
  ISERROR: (value) => value instanceof SheetError,
  ISNA: isMissing,
  VALUE: toNumber,
  CONCATENATE: (...values) => joined(values.map(toText)),
  LEN: (text) => toText(text).length,
  UPPER: (text) => toText(text).toUpperCase(),
  LOWER: (text) => toText(text).toLowerCase(),
  TRIM: (text) => toText(text).split(" ").filter(Boolean).join(" "),
  LEFT: (text, length = 1) => toText(text).slice(0, count(length)),
  RIGHT: (text, length = 1) => (count(length) > 0 ? toText(text).slice(-count(length)) : ""),
  MID: (text, from, length) => toText(text).slice(count(toNumber(from) - 1), count(from) - 1 + count(length)),
  FIND: (wanted, text, from = 1) => positionIn(text, from, (rest) => rest.indexOf(toText(wanted))),
  SEARCH: (wanted, text, from = 1) =>
    positionIn(text, from, (rest) => rest.search(new RegExp(wildcards(toText(wanted)), "is"))),
  SUBSTITUTE(text, old, fresh, occurrence) {
    if (occurrence !== undefined) throw new Unknown("SUBSTITUTE of one occurrence");
    return toText(old) ? joined([toText(text).split(toText(old)).join(toText(fresh))]) : toText(text);
  },
};

const serial = (year: number, month: number, day: number): number => Date.UTC(year, month, day) / DAY_MS + UNIX_EPOCH;

function dateOf(value: Value): Date {
  if (toNumber(value) < FIRST_TRUE_DAY) throw new Unknown("a date before March 1900");
  return new Date((Math.floor(toNumber(value)) - UNIX_EPOCH) * DAY_MS);
}

const monthEnd: ValueFunction = (date, months) =>
  serial(dateOf(date).getUTCFullYear(), dateOf(date).getUTCMonth() + Math.trunc(toNumber(months)) + 1, 0);

/** These hold only in the 1900 date system. */
export const DATE_FUNCTIONS: Record<string, ValueFunction> = {
  TODAY: () => serial(new Date().getFullYear(), new Date().getMonth(), new Date().getDate()),
  DATE: numeric((year, month, day) => serial(year < 1900 ? year + 1900 : year, month - 1, day)),
  YEAR: (date) => dateOf(date).getUTCFullYear(),
  MONTH: (date) => dateOf(date).getUTCMonth() + 1,
  DAY: (date) => dateOf(date).getUTCDate(),
  DAYS: numeric((end, start) => Math.floor(end) - Math.floor(start)),
  EOMONTH: monthEnd,
  EDATE(date, months) {
    const end = monthEnd(date, months);
    return toNumber(end) - Math.max(dateOf(end).getUTCDate() - dateOf(date).getUTCDate(), 0);
  },
  TEXT: (value, pattern) => format(toText(pattern), toNumber(value), { throws: false, nbsp: false }),
};
