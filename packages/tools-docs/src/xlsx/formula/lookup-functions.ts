import { equalTo } from "./criteria.js";
import type { RangeFunction } from "./range-functions.js";
import {
  compare,
  fail,
  type Grid,
  gridOf,
  listOf,
  type Operand,
  single,
  toBoolean,
  toNumber,
  Unknown,
  type Value,
} from "./value.js";

/** A column of lookups searches one range many times, so what is worked out for it is kept for as long as it is. */
function remembered<Source extends object, Result>(compute: (source: Source) => Result): (source: Source) => Result {
  const known = new WeakMap<Source, Result>();
  return (source) => {
    const result = known.get(source) ?? compute(source);
    known.set(source, result);
    return result;
  };
}

const keyOf = (value: Value): Value => (typeof value === "string" ? value.toLowerCase() : value);
const firstColumn = remembered((rows: Grid) => rows.map((row) => row[0] ?? null));
const firstPlaces = remembered(
  (values: Value[]) => new Map(values.map((value, at) => [keyOf(value), at] as const).reverse()),
);

function exactPlace(wanted: Value, values: Value[], withWildcards: boolean): number {
  if (withWildcards && typeof wanted === "string" && /[*?~]/.test(wanted)) return values.findIndex(equalTo(wanted));
  return wanted === null ? -1 : (firstPlaces(values).get(keyOf(wanted)) ?? -1);
}

/** The place of a value: of an equal one for the order 0, or else of the last that a sorted list has not passed it at. */
function placeOf(operand: Operand | undefined, values: Value[], order: number): number {
  const wanted = single(operand);
  const reached = (value: Value): boolean =>
    value !== null && typeof value === typeof wanted && order * compare(value, wanted) <= 0;
  const place = order === 0 ? exactPlace(wanted, values, true) : values.findLastIndex(reached);
  return place < 0 ? fail("#N/A") : place;
}

/** As XLOOKUP finds it. The modes -1 and 1 settle for the next smaller or larger value, and 2 allows wildcards. */
function nearestPlace(operand: Operand, range: Operand, mode: Operand = 0, direction: Operand = 1): number {
  const [wanted, kind, isBackward] = [single(operand), toNumber(mode), toNumber(direction) === -1];
  const values = isBackward ? listOf(range).toReversed() : listOf(range);
  let place = wanted === null ? values.indexOf(null) : exactPlace(wanted, values, kind === 2);
  if (place < 0 && Math.abs(kind) === 1) {
    for (const [at, value] of values.entries()) {
      if (value === null || typeof value !== typeof wanted || kind * compare(value, wanted) < 0) continue;
      if (place < 0 || kind * compare(value, values[place]) < 0) place = at;
    }
  }
  return isBackward && place >= 0 ? values.length - 1 - place : place;
}

const pick = <Item>(items: Item[] | undefined, place: number): Item =>
  items && place in items ? (items[place] as Item) : fail(place < 0 ? "#VALUE!" : "#REF!");

const ordinal = (operand: Operand | undefined): number => Math.trunc(toNumber(operand)) - 1;

/** Their results are grids, as references are, so that an empty cell stays empty. */
export const LOOKUP_FUNCTIONS: Record<string, RangeFunction> = {
  MATCH: (wanted, range, order = 1) => placeOf(wanted, listOf(range), Math.sign(toNumber(order))) + 1,
  XMATCH: (wanted, range, ...modes) => nearestPlace(wanted, range, ...modes) + 1 || fail("#N/A"),
  VLOOKUP(wanted, range, column, sorted = true) {
    const rows = gridOf(range);
    return [[pick(rows[placeOf(wanted, firstColumn(rows), Number(toBoolean(sorted)))], ordinal(column))]];
  },
  HLOOKUP(wanted, range, row, sorted = true) {
    const rows = gridOf(range);
    return [[pick(rows[ordinal(row)], placeOf(wanted, rows[0] ?? [], Number(toBoolean(sorted))))]];
  },
  LOOKUP(wanted, range, results) {
    const rows = gridOf(range);
    if (results === undefined && rows.length > 1 && rows[0]?.length !== 1) throw new Unknown("LOOKUP in a table");
    return [[pick(listOf(results ?? range), placeOf(wanted, listOf(range), 1))]];
  },
  XLOOKUP(wanted, range, results, missing, ...modes) {
    const [keys, rows] = [gridOf(range), gridOf(results)];
    const isAcross = keys.length === 1 && keys[0]?.length !== 1;
    if (listOf(range).length !== (isAcross ? rows[0]?.length : rows.length)) fail("#VALUE!");
    const place = nearestPlace(wanted, range, ...modes);
    if (place < 0) return missing ?? fail("#N/A");
    return isAcross ? rows.map((cells) => [pick(cells, place)]) : [pick(rows, place)];
  },
};
