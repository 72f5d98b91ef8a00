import * as formulajs from "@formulajs/formulajs";
import { criterion, equalTo } from "./criteria.js";
import {
  compare,
  fail,
  type Grid,
  gridOf,
  listOf,
  type Operand,
  SheetError,
  single,
  toBoolean,
  toNumber,
  toText,
  Unknown,
  type Value,
} from "./value.js";

export type RangeFunction = (...operands: Operand[]) => Operand;

/** Calls formulajs, which returns its errors. It gets plain numbers only, since its coercions are not Excel's. */
export function library(name: string, ...operands: (number | number[])[]): number {
  const result: unknown = Reflect.get(formulajs, name)(...operands);
  if (result instanceof Error) throw new SheetError(result.message);
  if (typeof result !== "number") throw new Unknown(name);
  return result;
}

/** In a range only numbers count, while a value that is given directly is converted. */
export function numbers(...operands: (Operand | undefined)[]): number[] {
  return operands.flatMap((operand) =>
    Array.isArray(operand) ? listOf(operand).filter((value) => typeof single(value) === "number") : toNumber(operand),
  ) as number[];
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]): number => (values.length > 0 ? sum(values) / values.length : fail("#DIV/0!"));
const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), values[0] ?? 0);
const least = (values: number[]): number => values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
const all = (operands: Operand[]): Value[] => operands.flatMap(listOf);

const over =
  (reduce: (values: number[]) => number): RangeFunction =>
  (...operands) =>
    reduce(numbers(...operands));

const statistic = (name: string): RangeFunction => over((values) => library(name, values));

const variance = (lost: number): RangeFunction =>
  over((values) => {
    if (values.length <= lost) fail("#DIV/0!");
    const middle = mean(values);
    return sum(values.map((value) => (value - middle) ** 2)) / (values.length - lost);
  });

function percentile(range: Operand, share: number): number {
  const sorted = numbers(range).sort((a, b) => a - b);
  if (share < 0 || share > 1) fail("#NUM!");
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)] ?? fail("#NUM!");
  return below + (place % 1) * ((sorted[Math.ceil(place)] ?? below) - below);
}

/** The values of `target` at the places where each pair of a range and a criterion holds. */
function where(target: Operand | undefined, pairs: Operand[]): Grid {
  const values = listOf(target);
  let places = values.map((_, at) => at);
  for (let pair = 0; pair < pairs.length; pair += 2) {
    const range = listOf(pairs[pair]);
    if (range.length !== values.length) throw new Unknown("ranges of different sizes");
    const holds = criterion(pairs[pair + 1]);
    places = places.filter((at) => holds(range[at] ?? null));
  }
  return [places.map((at) => values[at] ?? null)];
}

const conditional =
  (reduce: (values: number[]) => number): RangeFunction =>
  (target, ...pairs) =>
    reduce(numbers(where(target, pairs)));

const countWhere: RangeFunction = (...pairs) => listOf(where(pairs[0], pairs)).length;

/** The place of a value: of an equal one for the order 0, or else of the last that a sorted list has not passed it at. */
function placeOf(operand: Operand | undefined, values: Value[], order: number): number {
  const wanted = single(operand);
  const reached = (value: Value): boolean =>
    value !== null && typeof value === typeof wanted && order * compare(value, wanted) <= 0;
  const place = order === 0 ? values.findIndex(equalTo(wanted)) : values.findLastIndex(reached);
  return place < 0 ? fail("#N/A") : place;
}

const pick = <Item>(items: Item[] | undefined, place: number): Item =>
  items && place in items ? (items[place] as Item) : fail("#REF!");

const ordinal = (operand: Operand | undefined): number => Math.trunc(toNumber(operand)) - 1;

function truths(operands: Operand[]): boolean[] {
  const values = all(operands).filter((value) => value !== null && typeof value !== "string");
  return values.length > 0 ? values.map(toBoolean) : fail("#VALUE!");
}

const rank: RangeFunction = (wanted, range, ascending = 0) => {
  const [value, values] = [toNumber(wanted), numbers(range)];
  const sign = toBoolean(ascending) ? -1 : 1;
  return values.includes(value) ? values.filter((other) => sign * (other - value) > 0).length + 1 : fail("#N/A");
};

const nth =
  (sign: number): RangeFunction =>
  (range, place) =>
    numbers(range).sort((a, b) => sign * (a - b))[ordinal(place)] ?? fail("#NUM!");

/** The functions that take whole ranges. */
export const RANGE_FUNCTIONS: Record<string, RangeFunction> = {
  SUM: over(sum),
  AVERAGE: over(mean),
  MAX: over(most),
  MIN: over(least),
  PRODUCT: statistic("PRODUCT"),
  MEDIAN: statistic("MEDIAN"),
  STDEV: over((values) => formulajs.STDEV.S(values)),
  "STDEV.S": over((values) => formulajs.STDEV.S(values)),
  "STDEV.P": over((values) => formulajs.STDEV.P(values)),
  VAR: variance(1),
  "VAR.S": variance(1),
  "VAR.P": variance(0),
  PERCENTILE: (range, share) => percentile(range, toNumber(share)),
  "PERCENTILE.INC": (range, share) => percentile(range, toNumber(share)),
  QUARTILE: (range, quarter) => percentile(range, Math.trunc(toNumber(quarter)) / 4),
  "QUARTILE.INC": (range, quarter) => percentile(range, Math.trunc(toNumber(quarter)) / 4),
  LARGE: nth(-1),
  SMALL: nth(1),
  RANK: rank,
  "RANK.EQ": rank,
  NPV: (rate, ...flows) => library("NPV", toNumber(rate), numbers(...flows)),
  IRR: (flows, guess = 0.1) => library("IRR", numbers(flows), toNumber(guess)),
  COUNT: (...operands) => all(operands).filter((value) => typeof value === "number").length,
  COUNTA: (...operands) => all(operands).filter((value) => value !== null).length,
  COUNTBLANK: (range) => listOf(range).filter((value) => value === null || value === "").length,
  COUNTIF: countWhere,
  COUNTIFS: countWhere,
  SUMIF: (range, test, target = range) => conditional(sum)(target, range, test),
  AVERAGEIF: (range, test, target = range) => conditional(mean)(target, range, test),
  SUMIFS: conditional(sum),
  AVERAGEIFS: conditional(mean),
  MAXIFS: conditional(most),
  MINIFS: conditional(least),
  SUMPRODUCT(...operands) {
    const [first = [], ...others] = operands.map(listOf);
    if (others.some((values) => values.length !== first.length)) fail("#VALUE!");
    const factor = (value: Value | undefined): number => (typeof single(value) === "number" ? Number(value) : 0);
    return sum(first.map((value, at) => others.reduce((total, values) => total * factor(values[at]), factor(value))));
  },
  AND: (...operands) => truths(operands).every(Boolean),
  OR: (...operands) => truths(operands).some(Boolean),
  CONCAT: (...operands) => all(operands).map(toText).join(""),
  TEXTJOIN(separator, skipEmpty, ...operands) {
    const texts = all(operands).map(toText);
    return (toBoolean(skipEmpty) ? texts.filter(Boolean) : texts).join(toText(separator));
  },
  MATCH: (wanted, range, order = 1) => placeOf(wanted, listOf(range), Math.sign(toNumber(order))) + 1,
  VLOOKUP(wanted, range, column, sorted = true) {
    const rows = gridOf(range);
    const keys = rows.map((row) => row[0] ?? null);
    return [[pick(rows[placeOf(wanted, keys, Number(toBoolean(sorted)))], ordinal(column))]];
  },
  HLOOKUP(wanted, range, row, sorted = true) {
    const rows = gridOf(range);
    return [[pick(rows[ordinal(row)], placeOf(wanted, rows[0] ?? [], Number(toBoolean(sorted))))]];
  },
  LOOKUP(wanted, range, results) {
    if (results === undefined) throw new Unknown("LOOKUP without a range of results");
    return [[pick(listOf(results), placeOf(wanted, listOf(range), 1))]];
  },
  XLOOKUP(wanted, range, results, missing, ...modes) {
    const [keys, values] = [listOf(range), listOf(results)];
    if (modes.some(single) || keys.length !== values.length) throw new Unknown("this form of XLOOKUP");
    const place = keys.findIndex(equalTo(single(wanted), false));
    return place >= 0 ? [[pick(values, place)]] : (missing ?? fail("#N/A"));
  },
  INDEX(range, first, second) {
    const rows = gridOf(range);
    if (ordinal(first) < 0 || (second !== undefined && ordinal(second) < 0)) throw new Unknown("INDEX of a whole row");
    if (second !== undefined) return [[pick(rows[ordinal(first)], ordinal(second))]];
    return [rows.length === 1 ? [pick(rows[0], ordinal(first))] : pick(rows, ordinal(first))];
  },
};
