import type { RangeFunction } from "./range-functions.js";
import { compare, fail, type Grid, gridOf, listOf, toBoolean, toNumber, Unknown, type Value } from "./value.js";

const MAX_SEQUENCE = 1_000_000;

const transposed = (rows: Grid): Grid => (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? null));

/** Applies a function of rows to the rows or to the columns. */
const along = (rows: Grid, byColumn: boolean, compute: (rows: Grid) => Grid): Grid =>
  byColumn ? transposed(compute(transposed(rows))) : compute(rows);

/** Empty cells go last, whichever way the rest is sorted. */
const inOrder = (a: Value, b: Value, sign: number): number =>
  a === null || b === null ? Number(a === null) - Number(b === null) : sign * compare(a, b);

/** The functions whose results fill several cells. */
export const ARRAY_FUNCTIONS: Record<string, RangeFunction> = {
  TRANSPOSE: (range) => transposed(gridOf(range)),
  SEQUENCE(...given) {
    const [height = 1, width = 1, start = 1, step = 1] = given.map((each) => (each === null ? 1 : toNumber(each)));
    if (height < 1 || width < 1 || height * width > MAX_SEQUENCE) throw new Unknown("this size of SEQUENCE");
    return Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => start + step * (row * Math.trunc(width) + column)),
    );
  },
  FILTER(range, include, otherwise) {
    const tests = listOf(include).map(toBoolean);
    const kept = along(gridOf(range), gridOf(include).length === 1 && tests.length > 1, (rows) =>
      rows.length === tests.length ? rows.filter((_, at) => tests[at]) : fail("#VALUE!"),
    );
    if (kept.length === 0 && otherwise === undefined) throw new Unknown("a FILTER that keeps nothing");
    return kept.length > 0 ? kept : (otherwise ?? null);
  },
  UNIQUE(range, byColumn = false, onlyOnce = false) {
    const unique = along(gridOf(range), toBoolean(byColumn), (rows) => {
      const groups = new Map<string, { row: Value[]; isRepeated: boolean }>();
      for (const row of rows) {
        const key = JSON.stringify(row).toLowerCase();
        groups.set(key, { row: groups.get(key)?.row ?? row, isRepeated: groups.has(key) });
      }
      return [...groups.values()].flatMap(({ row, isRepeated }) => (isRepeated && toBoolean(onlyOnce) ? [] : [row]));
    });
    if (unique.length === 0) throw new Unknown("a UNIQUE that keeps nothing");
    return unique;
  },
  SORT(range, by, order, byColumn = false) {
    const [at, sign] = [toNumber(by ?? 1) - 1, toNumber(order ?? 1)];
    return along(gridOf(range), toBoolean(byColumn), (rows) =>
      at in (rows[0] ?? []) ? rows.toSorted((a, b) => inOrder(a[at] ?? null, b[at] ?? null, sign)) : fail("#VALUE!"),
    );
  },
};
