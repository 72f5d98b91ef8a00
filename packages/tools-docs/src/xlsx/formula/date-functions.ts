import { format } from "numfmt";
import { numbers, type RangeFunction } from "./range-functions.js";
import { fail, numberIn, type Operand, single, toNumber, toText, Unknown } from "./value.js";
import { numeric, type ValueFunction } from "./value-functions.js";

const DAY_SECONDS = 86_400;
const DAY_MS = DAY_SECONDS * 1000;
/** The serial number of 1970-01-01. */
const UNIX_EPOCH = 25_569;
/** Excel counts a 29 February 1900, so earlier serial numbers are a day off the calendar. */
const FIRST_TRUE_DAY = 61;
/** Working days are counted one by one, up to this many. */
const MAX_WORKDAYS = 5000;

const serial = (year: number, month: number, day: number): number => Date.UTC(year, month, day) / DAY_MS + UNIX_EPOCH;
const dayOf = (value: Operand | undefined): number => Math.floor(toNumber(value));
const secondOf = (value: Operand): number => Math.round(toNumber(value) * DAY_SECONDS) % DAY_SECONDS;

function dateOf(value: Operand): Date {
  if (dayOf(value) < FIRST_TRUE_DAY) throw new Unknown("a date before March 1900");
  return new Date((dayOf(value) - UNIX_EPOCH) * DAY_MS);
}

const monthEnd: ValueFunction = (date, months) =>
  serial(dateOf(date).getUTCFullYear(), dateOf(date).getUTCMonth() + Math.trunc(toNumber(months)) + 1, 0);

function wholeMonths(start: Date, end: Date): number {
  const months = (end.getUTCFullYear() - start.getUTCFullYear()) * 12 + end.getUTCMonth() - start.getUTCMonth();
  return months - Number(end.getUTCDate() < start.getUTCDate());
}

/** These hold only in the 1900 date system. */
export const DATE_FUNCTIONS: Record<string, ValueFunction> = {
  TODAY: () => serial(new Date().getFullYear(), new Date().getMonth(), new Date().getDate()),
  DATE: numeric((year, month, day) => serial(year < 1900 ? year + 1900 : year, month - 1, day)),
  YEAR: (date) => dateOf(date).getUTCFullYear(),
  MONTH: (date) => dateOf(date).getUTCMonth() + 1,
  DAY: (date) => dateOf(date).getUTCDate(),
  HOUR: (time) => Math.floor(secondOf(time) / 3600),
  MINUTE: (time) => Math.floor(secondOf(time) / 60) % 60,
  SECOND: (time) => secondOf(time) % 60,
  TIME: numeric(
    (hour, minute, second) =>
      (((Math.trunc(hour) * 60 + Math.trunc(minute)) * 60 + Math.trunc(second)) / DAY_SECONDS) % 1,
  ),
  DATEVALUE: (text) => (typeof single(text) === "string" ? dayOf(text) : fail("#VALUE!")),
  WEEKNUM(date, kind = 1) {
    const newYear = serial(dateOf(date).getUTCFullYear(), 0, 1);
    const lead = dateOf(newYear).getUTCDay() + known([0, 6][toNumber(kind) - 1], "this kind of WEEKNUM");
    return Math.floor((dayOf(date) - newYear + (lead % 7)) / 7) + 1;
  },
  DAYS: (end, start) => dayOf(end) - dayOf(start),
  EOMONTH: monthEnd,
  EDATE(date, months) {
    const end = monthEnd(date, months);
    return toNumber(end) - Math.max(dateOf(end).getUTCDate() - dateOf(date).getUTCDate(), 0);
  },
  WEEKDAY(date, kind = 1) {
    const fromSunday = dateOf(date).getUTCDay();
    const fromMonday = (fromSunday + 6) % 7;
    return known([fromSunday + 1, fromMonday + 1, fromMonday][toNumber(kind) - 1], "this kind of WEEKDAY");
  },
  DATEDIF(start, end, unit) {
    if (dayOf(start) > dayOf(end)) fail("#NUM!");
    const months = wholeMonths(dateOf(start), dateOf(end));
    const byUnit = { Y: Math.floor(months / 12), M: months, YM: months % 12, D: dayOf(end) - dayOf(start) };
    return known(new Map(Object.entries(byUnit)).get(toText(unit).toUpperCase()), "this unit of DATEDIF");
  },
  TEXT(value, pattern) {
    // These letters mean weekdays and eras in the language of the Excel that opens the file.
    if (/aaa|ggg/i.test(toText(pattern))) throw new Unknown("a format that depends on the locale");
    const given = typeof value === "string" ? (numberIn(value) ?? value) : (single(value) ?? 0);
    return format(toText(pattern), given, { throws: false, nbsp: false });
  },
};

function known(result: number | undefined, otherwise: string): number {
  if (result === undefined) throw new Unknown(otherwise);
  return result;
}

function workdayTest(holidays: Operand, span: number): (day: number) => boolean {
  if (Math.abs(span) > MAX_WORKDAYS) throw new Unknown("so many working days");
  const daysOff = new Set(numbers(holidays).map(Math.floor));
  return (day) => dateOf(day).getUTCDay() % 6 !== 0 && !daysOff.has(day);
}

/** The same, for those that take a range of holidays. */
export const WORKDAY_FUNCTIONS: Record<string, RangeFunction> = {
  NETWORKDAYS(start, end, holidays = []) {
    const span = dayOf(end) - dayOf(start);
    const isWorked = workdayTest(holidays, span);
    const first = Math.min(dayOf(start), dayOf(end));
    const count = Array.from({ length: Math.abs(span) + 1 }, (_, at) => first + at).filter(isWorked).length;
    return span < 0 ? -count : count;
  },
  WORKDAY(start, days, holidays = []) {
    const span = Math.trunc(toNumber(days));
    const isWorked = workdayTest(holidays, span);
    let day = dayOf(start);
    for (let left = Math.abs(span); left > 0; left -= Number(isWorked(day))) day += Math.sign(span);
    return day;
  },
};
