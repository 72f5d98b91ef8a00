import { COMPARISONS, wildcards } from "./criteria.js";
import { library } from "./range-functions.js";
import { compare, fail, rounded, SheetError, toBoolean, toNumber, toText, Unknown, type Value } from "./value.js";

export type ValueFunction = (...values: Value[]) => Value;

const MAX_TEXT = 32_767;

export const numeric =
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
    "ROUND ROUNDUP ROUNDDOWN TRUNC INT ABS SIGN SQRT POWER EXP LN LOG LOG10 PI CEILING FLOOR MROUND PMT IPMT PPMT FV PV NPER RATE SLN QUOTIENT EVEN ODD FACT SIN COS TAN ATAN RADIANS DEGREES"
      .split(" ")
      .map(fromLibrary),
  ),
  MOD: numeric((a, b) => a - b * Math.floor(rounded(a / divisor(b)))),
  TRUE: () => true,
  FALSE: () => false,
  NA: () => fail("#N/A"),
  NOT: (value) => !toBoolean(value),
  IF: (test, yes, no = false) => (toBoolean(test) ? yes : no),
  IFS(...pairs) {
    const chosen = pairs.findIndex((test, at) => at % 2 === 0 && toBoolean(test));
    return chosen < 0 ? fail("#N/A") : (pairs[chosen + 1] ?? null);
  },
  SWITCH(value, ...cases) {
    const isCase = (at: number): boolean => at % 2 === 0 && at + 1 < cases.length;
    const chosen = cases.findIndex((candidate, at) => isCase(at) && compare(value, candidate) === 0);
    if (chosen >= 0) return cases[chosen + 1] ?? null;
    return cases.length % 2 === 1 ? (cases.at(-1) ?? null) : fail("#N/A");
  },
  IFERROR: (value, fallback) => (value instanceof SheetError ? fallback : value),
  IFNA: (value, fallback) => (isMissing(value) ? fallback : value),
  CHOOSE: (place, ...choices) => (count(place) - 1 in choices ? (choices[count(place) - 1] ?? null) : fail("#VALUE!")),
  ISBLANK: (value) => value === null,
  ISNUMBER: (value) => typeof value === "number",
  ISTEXT: (value) => typeof value === "string",
  ISERROR: (value) => value instanceof SheetError,
  ISERR: (value) => value instanceof SheetError && !isMissing(value),
  ISNA: isMissing,
  ISLOGICAL: (value) => typeof value === "boolean",
  ISNONTEXT: (value) => typeof value !== "string",
  ISEVEN: (value) => Math.trunc(toNumber(value)) % 2 === 0,
  ISODD: (value) => Math.trunc(toNumber(value)) % 2 !== 0,
  N: (value) => (typeof value === "string" ? 0 : toNumber(value)),
  T: (value) => (typeof value === "string" || value instanceof SheetError ? value : ""),
  HYPERLINK: (address, shown = address) => shown,
  CHAR(code) {
    if (count(code) < 1 || count(code) > 127) throw new Unknown("CHAR outside ASCII");
    return String.fromCharCode(count(code));
  },
  VALUE: toNumber,
  CONCATENATE: (...values) => joined(values.map(toText)),
  LEN: (text) => toText(text).length,
  UPPER: (text) => toText(text).toUpperCase(),
  LOWER: (text) => toText(text).toLowerCase(),
  PROPER: (text) =>
    toText(text)
      .toLowerCase()
      .replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase()),
  EXACT: (a, b) => toText(a) === toText(b),
  REPT: (text, times) =>
    toText(text).length * count(times) > MAX_TEXT ? fail("#VALUE!") : toText(text).repeat(count(times)),
  REPLACE(text, from, length, fresh) {
    const start = count(toNumber(from) - 1);
    return joined([toText(text).slice(0, start), toText(fresh), toText(text).slice(start + count(length))]);
  },
  TRIM: (text) => toText(text).split(" ").filter(Boolean).join(" "),
  LEFT: (text, length = 1) => toText(text).slice(0, count(length)),
  RIGHT: (text, length = 1) => (count(length) > 0 ? toText(text).slice(-count(length)) : ""),
  MID: (text, from, length) => toText(text).slice(count(toNumber(from) - 1), count(from) - 1 + count(length)),
  FIND: (wanted, text, from = 1) => positionIn(text, from, (rest) => rest.indexOf(toText(wanted))),
  SEARCH: (wanted, text, from = 1) =>
    positionIn(text, from, (rest) => rest.search(new RegExp(wildcards(toText(wanted)), "is"))),
  SUBSTITUTE(text, old, fresh, occurrence) {
    if (occurrence !== undefined && count(occurrence) < 1) fail("#VALUE!");
    const pieces = toText(old) ? toText(text).split(toText(old)) : [toText(text)];
    const before = (at: number): Value => (occurrence === undefined || at === count(occurrence) ? fresh : old);
    return joined(pieces.map((piece, at) => (at > 0 ? toText(before(at)) : "") + piece));
  },
};
