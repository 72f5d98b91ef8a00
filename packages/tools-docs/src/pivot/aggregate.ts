import { type CellValue, type Column, folded, mixedUnits, type Row, rounded, rowsByUnit } from "@keelson/tables";
import type { AGGREGATES } from "./query.js";

/** Thrown for a figure that would take in two currencies or units. */
export class MixedUnitsError extends Error {}

/** One figure for a group of rows. Empty cells do not count, as in a spreadsheet. */
export function aggregate(
  op: (typeof AGGREGATES)[number],
  column: Column | undefined,
  rows: readonly Row[],
): CellValue {
  if (!column) return rows.length;
  if (op === "count" || op === "count_distinct") {
    const texts = rows.map(column.text).filter(Boolean);
    return op === "count" ? texts.length : new Set(texts.map(folded)).size;
  }
  if (column.kind === "date" && (op === "min" || op === "max")) {
    const days = rows.flatMap((row) => dayOf(column, row) ?? []).sort();
    return days.at(op === "min" ? 0 : -1) ?? null;
  }
  const numbers = rows.flatMap((row) => column.number(row) ?? []);
  if (numbers.length === 0) return null;
  const units = rowsByUnit(column, rows);
  if (units.size > 1) throw new MixedUnitsError(`${mixedUnits(column, units)} Filter the rows to one, or group by it.`);
  if (op === "sum") return sum(numbers);
  if (op === "avg") return rounded(sum(numbers) / numbers.length);
  const sorted = Float64Array.from(numbers).sort();
  const middle = (sorted.length - 1) / 2;
  const picked = { min: [0], max: [-1], median: [Math.floor(middle), Math.ceil(middle)] }[op].map(
    (at) => sorted.at(at) ?? 0,
  );
  return rounded(sum(picked) / picked.length);
}

/** A pivot counts in days, and passes over their times. */
export const dayOf = (column: Column, row: Row): string | undefined => column.day(row)?.slice(0, "yyyy-mm-dd".length);

/** Adds without the drift of floating point, so that many cents make a whole sum. */
function sum(numbers: readonly number[]): number {
  let total = 0;
  let lost = 0;
  for (const number of numbers) {
    const next = total + number;
    lost += Math.abs(total) >= Math.abs(number) ? total - next + number : number - next + total;
    total = next;
  }
  const result = total + lost;
  // Digits past the fifteenth of the largest term are noise, which shows when terms cancel.
  const largest = numbers.reduce((most, number) => Math.max(most, Math.abs(number)), Math.abs(result));
  return Number(result.toFixed(Math.min(Math.max(14 - Math.floor(Math.log10(largest)), 0), 100)));
}
