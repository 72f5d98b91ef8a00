import * as formulajs from "@formulajs/formulajs";
import { criterion } from "./criteria.js";
import {
  cutFrom,
  fail,
  type Grid,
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

/** The sum of what a grid of whole columns leaves out. */
const pastCut = (values: Value[], source: Operand | undefined): number =>
  cutFrom(source) * (typeof values.at(-1) === "number" ? Number(values.at(-1)) : 0);

const over =
  (reduce: (values: number[]) => number): RangeFunction =>
  (...operands) =>
    reduce(numbers(...operands));

const variance = (lost: number): RangeFunction =>
  over((values) => {
    if (values.length <= lost) fail("#DIV/0!");
    const middle = mean(values);
    return sum(values.map((value) => (value - middle) ** 2)) / (values.length - lost);
  });

const deviation =
  (lost: number): RangeFunction =>
  (...operands) =>
    Math.sqrt(toNumber(variance(lost)(...operands)));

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
  const tests: ((at: number) => boolean)[] = [];
  for (let pair = 0; pair < pairs.length; pair += 2) {
    const range = listOf(pairs[pair]);
    if (range.length !== values.length) throw new Unknown("ranges of different sizes");
    const holds = criterion(pairs[pair + 1]);
    tests.push((at) => holds(range[at] ?? null));
  }
  return [values.filter((_, at) => tests.every((holds) => holds(at)))];
}

const conditional =
  (reduce: (values: number[]) => number): RangeFunction =>
  (target, ...pairs) =>
    reduce(numbers(where(target, pairs)));

const countWhere: RangeFunction = (...pairs) => {
  const countsEmpty = pairs.every((test, at) => at % 2 === 0 || criterion(test)(null));
  return listOf(where(pairs[0], pairs)).length + (countsEmpty ? cutFrom(pairs[0]) : 0);
};

/** For the statistics of two ranges. A pair counts only if both are numbers. */
const paired =
  (name: string): RangeFunction =>
  (first, second) => {
    const [ys, xs] = [listOf(first), listOf(second)];
    if (ys.length !== xs.length) fail("#N/A");
    const isPair = (_: Value, at: number): boolean => [ys, xs].every((list) => typeof single(list[at]) === "number");
    return library(name, ys.filter(isPair) as number[], xs.filter(isPair) as number[]);
  };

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
    numbers(range).sort((a, b) => sign * (a - b))[Math.ceil(toNumber(place)) - 1] ?? fail("#NUM!");

/** The functions that take whole ranges. */
export const RANGE_FUNCTIONS: Record<string, RangeFunction> = {
  SUM: (...operands) => sum(numbers(...operands)) + sum(operands.map((each) => pastCut(listOf(each), each))),
  SUMSQ: over((values) => sum(values.map((value) => value ** 2))),
  AVERAGE: over(mean),
  MAX: over(most),
  MIN: over(least),
  PRODUCT: over((values) => values.reduce((product, value) => product * value, values.length > 0 ? 1 : 0)),
  MEDIAN: over((values) => percentile([values], 0.5)),
  STDEV: deviation(1),
  "STDEV.S": deviation(1),
  STDEVP: deviation(0),
  "STDEV.P": deviation(0),
  VAR: variance(1),
  "VAR.S": variance(1),
  VARP: variance(0),
  "VAR.P": variance(0),
  CORREL: paired("CORREL"),
  SLOPE: paired("SLOPE"),
  INTERCEPT: paired("INTERCEPT"),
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
  COUNTBLANK: (range) => listOf(range).filter((value) => value === null || value === "").length + cutFrom(range),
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
    const products = first.map((value, at) => others.reduce((total, list) => total * factor(list[at]), factor(value)));
    return sum(products) + pastCut(products, operands[0]);
  },
  AND: (...operands) => truths(operands).every(Boolean),
  OR: (...operands) => truths(operands).some(Boolean),
  XOR: (...operands) => truths(operands).filter(Boolean).length % 2 === 1,
  CONCAT: (...operands) => all(operands).map(toText).join(""),
  TEXTJOIN(separator, skipEmpty, ...operands) {
    const texts = all(operands).map(toText);
    return (toBoolean(skipEmpty) ? texts.filter(Boolean) : texts).join(toText(separator));
  },
};
